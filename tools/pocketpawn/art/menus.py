"""The screens around play: lists, seats, who starts, standings and messages."""

from . import pawns
from .colours import CREAM, DUSK, GOLD, GREY, INK, SEAT_COLOURS, Colour, light
from .common import sparkle
from .icons import icon
from .kit import HINTS, Kit, card
from .pack import Pack
from .pawns import NAMES, SEATS
from .pen import Pen
from .picture import Picture, fill, group, panel, sprite
from .text import BODY, HEADING, paragraph, text

_WHO = ("Nobody", "Person", "Little kid", "Computer")
_WHO_ICONS = ("", "person", "kid", "robot")
_VALUE_ROOM = 84


def row(kit: Kit, sign: Picture, words: str, value_room: int = 24) -> Picture:
    return sign.at(36, 0) + text(words, BODY, 54, 0, kit.width - 70 - value_room, "left")


def value(kit: Kit, words: str, room: int = _VALUE_ROOM) -> Picture:
    return text(words, BODY, kit.width - 18, 0, room, "right")


def add_menus(pack: Pack, kit: Kit) -> None:
    _add_rows(pack, kit)
    _add_settings(pack, kit)
    _add_players(pack, kit)
    _add_seating(pack, kit)
    _add_starters(pack, kit)
    _add_standings(pack, kit)
    _add_notices(pack, kit)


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
    pack["row_hints"] = (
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
    pack["setting_rows"] = (row(kit, icon(sign), name, _VALUE_ROOM) for sign, name, _ in settings)
    firsts = [pack.series(value(kit, step) for step in steps) for _, _, steps in settings]
    pack.note(setting_values=firsts, off_on=firsts[0])


def _add_players(pack: Pack, kit: Kit) -> None:
    pack["row_player"] = (row(kit, pawns.head(seat), NAMES[seat], _VALUE_ROOM) for seat in SEATS)
    pack["who_values"] = (value(kit, who) for who in _WHO)
    pack["skills"] = (value(kit, skill) for skill in ("Gentle", "Racer", "Star"))
    for name, words, room in (
        ("counting", "Count hops", 30),
        ("exact", "Exact spin", 30),
        ("skill", "Skill", _VALUE_ROOM),
    ):
        pack[f"row_{name}"] = (row(kit, pawns.head(seat), words, room) for seat in SEATS)


def _button(x: int, width: int, sign: str, words: str, chosen: bool) -> Picture:
    y = 193
    frame = (
        panel(x, y - 19, width, 38, CREAM, GOLD, 12, 5)
        if chosen
        else panel(x + 3, y - 16, width - 6, 32, CREAM)
    )
    left = x + (width - BODY.width(words) - 26) // 2
    return frame + icon(sign).at(left + 11, y) + text(words, BODY, left + 26, y, width - 36, "left")


def _add_seating(pack: Pack, kit: Kit) -> None:
    def seat_card(colour: Colour, thick: int, grow: int) -> Picture:
        half = kit.width // 8 - 4 + grow
        return panel(-half, 44 - grow, 2 * half, 100 + 2 * grow, CREAM, colour, 10, thick)

    hints = kit.hints(("B", "Back"), ("prev next", ""), ("A", "OK"))
    pack["seating"] = kit.page() + kit.title("Who is playing?") + hints
    pack["seat_cards"] = (seat_card(INK, 2, 0), seat_card(GOLD, 5, 3))
    stool = sprite(lambda pen: pen.stroke("M-8 0 L8 0 M0 -8 L0 8", 4, GREY), 14)
    pack["sitters"] = (
        pawns.pawn(seat).at(0, 94) + icon(sign, 1.45).at(0, 119)
        if sign
        else pawns.head(seat).at(0, 70) + stool.at(0, 116)
        for sign in _WHO_ICONS
        for seat in SEATS
    )
    pack["who_names"] = (text(who, HEADING, kit.middle, 160, kit.width) for who in _WHO)
    half = kit.middle - 4
    pack["house_rules"] = (_button(3, half, "gear", "Options", chosen) for chosen in (False, True))
    pack["play"] = (
        _button(kit.middle + 1, half, "play", "Play", chosen) for chosen in (False, True)
    )
    pack.note(
        seats_at=[kit.width * (2 * seat + 1) // 8 for seat in SEATS],
        play_prompt_at=[kit.width - 20, 170],
    )


def _add_starters(pack: Pack, kit: Kit) -> None:
    stars = group(
        sparkle(GOLD).at(kit.middle + x, y) for x, y in ((-70, 60), (-88, 104), (66, 52), (92, 84))
    )
    hints = kit.hints(("B", "Back"), ("prev next", ""), ("A", "Start"))
    pack["who_starts"] = kit.page() + kit.title("Who is youngest?") + stars + hints
    pack["spin_off"] = (
        kit.page() + kit.title("Highest spin starts") + kit.hints(("B", "Back"), ("A", "Spin"))
    )
    pack["starts"] = card() + icon("new", 1.45).at(0, -14) + text("You start!", BODY, 0, 22, 120)
    pack.note(
        starter_at=[kit.middle, 92],
        starter_prompt_at=[kit.middle + 42, 124],
        spin_off_portrait_at=[kit.middle - 68, 86],
        spin_off_wheel_at=[kit.middle + 46, 86],
        spin_off_prompt_at=[kit.middle + 100, 118],
    )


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


def _add_notices(pack: Pack, kit: Kit) -> None:
    sheet = panel(8, 96, kit.width - 16, kit.height - HINTS - 102, CREAM)
    floor = fill(0, 84, kit.width, kit.height - HINTS - 84, DUSK)
    friends = group(pawns.pawn(seat, "sad").at(kit.middle + 44 * seat - 66, 88) for seat in SEATS)
    for name, title, words in (
        ("oops", "Oops!", "Something went wrong. Saved games are safe."),
        ("other_board", "Another board", "The saved game is for another board. It is kept."),
        ("newer_save", "A newer save", "This saved game is kept. Update me to open it."),
        ("damaged_save", "A damaged save", "The saved game could not be read. Start a new one."),
    ):
        lines = paragraph(words, kit.middle, 138, 200, 3)
        pack[name] = (
            kit.page() + kit.title(title) + floor + friends + sheet + lines + kit.hints(("A", "OK"))
        )
