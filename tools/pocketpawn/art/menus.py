"""The menus that open over a game too: lists, settings, players and standings."""

from . import pawns
from .colours import CREAM, GOLD, INK, SEAT_COLOURS, WHITE, light
from .icons import icon
from .kit import Kit
from .pack import Pack
from .pawns import NAMES, SEATS
from .pen import Pen
from .picture import NOTHING, Picture, panel, sprite
from .text import BODY, text

WHO_ICONS = ("", "person", "kid", "robot")
_VALUE_ROOM = 84


def row(kit: Kit, sign: Picture, words: str, value_room: int = 24) -> Picture:
    return sign.at(36, 0) + text(words, BODY, 54, 0, kit.width - 70 - value_room, "left")


def value(kit: Kit, words: str, room: int = _VALUE_ROOM) -> Picture:
    return text(words, BODY, kit.width - 18, 0, room, "right")


def add_menus(pack: Pack, kit: Kit) -> None:
    _add_rows(pack, kit)
    _add_settings(pack, kit)
    _add_players(pack, kit)
    _add_standings(pack, kit)


def _plate(kit: Kit, chosen: bool) -> Picture:
    def draw(pen: Pen) -> None:
        if chosen:
            pen.box(3, -16.5, kit.width - 6, 33, 12, GOLD)
            pen.box(20, -13, kit.width - 27, 26, 9, CREAM, None)
            pen.shape("M8 -7 L17 0 8 7", INK, None)
        else:
            pen.box(20, -14, kit.width - 27, 28, 9, CREAM)

    return sprite(draw, (0, -18, kit.width, 18))


def _add_rows(pack: Pack, kit: Kit) -> None:
    pack["page"] = kit.page()
    pack["plates"] = (_plate(kit, False), _plate(kit, True))
    pack["list_hints"] = (
        kit.hints(("B", "Back"), ("prev next", ""), ("A", a)) for a in ("OK", "Hold")
    )
    pack["padlock"] = icon("padlock").at(kit.width - 24, 0)
    pack["more_above"] = sprite(lambda pen: pen.shape("M-7 4 L7 4 0 -5", GOLD), 10).at(12, 14)
    arrow = sprite(lambda pen: pen.shape("M-7 -4 L7 -4 0 5", GOLD), 10)
    pack["more_below"] = arrow.at(kit.width - 12, 14)
    pack.note(rows_at=[53 + 36 * n for n in range(5)])
    for name, sign, words in (
        ("go_on", "play", "Go on"),
        ("play_here", "play", "Play here"),
        ("new_game", "new", "New game"),
        ("table", "cards", "Table mode"),
        ("help", "question", "How to play"),
        ("standings", "podium", "Standings"),
        ("players", "person", "Players"),
        ("settings", "gear", "Settings"),
        ("home", "house", "Home"),
        ("done", "tick", "Done"),
    ):
        pack[f"row_{name}"] = row(kit, icon(sign), words)
    for title in ("Menu", "Settings", "Players"):
        pack[f"title_{title.lower()}"] = kit.title(title)


def _add_settings(pack: Pack, kit: Kit) -> None:
    settings = (
        ("note", "Sound", ("Off", "On")),
        ("sun", "Light", ("Night", "Low", "Medium", "Bright")),
        ("fast", "Pace", ("Slow", "Normal", "Quick")),
        ("moon", "Sleep", ("1 min", "3 min", "10 min", "Never")),
    )
    for sign, name, _ in settings:  # a series, in the settings' own order
        pack[f"row_{name.lower()}"] = row(kit, icon(sign), name, _VALUE_ROOM)
    firsts = [pack.series(value(kit, step) for step in steps) for _, _, steps in settings]
    pack.note(setting_values=firsts)


def _add_players(pack: Pack, kit: Kit) -> None:
    pack["row_player"] = (row(kit, pawns.head(seat), NAMES[seat], _VALUE_ROOM) for seat in SEATS)
    pack["who_values"] = (NOTHING, *(icon(sign).at(kit.width - 26, 0) for sign in WHO_ICONS[1:]))
    box = sprite(lambda pen: pen.box(-8, -8, 16, 16, 3, WHITE), 12)
    pack["boxes"] = (ticked.at(kit.width - 26, 0) for ticked in (box, box + icon("tick").at(2, -2)))
    pack["skills"] = (value(kit, skill) for skill in ("Gentle", "Racer", "Star"))
    for name, words, room in (
        ("counting", "Counting", 30),
        ("exact", "Exact spin", 30),
        ("skill", "Skill", _VALUE_ROOM),
    ):
        pack[f"row_{name}"] = (row(kit, pawns.head(seat), words, room) for seat in SEATS)


def _add_standings(pack: Pack, kit: Kit) -> None:
    length = kit.width - 92
    pack["standings"] = kit.page() + kit.title("Standings") + kit.hints(("B", "Back"))
    pack["standings_lanes"] = (
        panel(8, -12, length + 36, 14, light(colour), radius=7) for colour in SEAT_COLOURS
    )
    pack.note(
        standings_at=[78 + 44 * n for n in SEATS],
        standings_track=[26, length, kit.width - 24, -8],  # left, length, and the number's x and y
    )
