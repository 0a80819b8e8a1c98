"""Table mode: cards, numbers and a dial that can be read from across the floor."""

from dataclasses import replace
from functools import cache
from string import capwords

from pocketpawn_core.candy import COLOURS, DOUBLE, PICTURE
from pocketpawn_core.raisins import TRACKS
from pocketpawn_core.table import REMEMBERED

from ..boards.board import MOST_NUMBERS
from ..boards.candy import COLOUR_NAMES, CandyBoard
from ..boards.chutes import ChutesBoard
from ..boards.decks import table_decks
from ..boards.raisins import RaisinsBoard
from . import candy, pawns, raisins
from .colours import (
    CREAM,
    DUSK,
    GOLD,
    INK,
    NIGHT,
    PINK,
    ROSE,
    SEAT_COLOURS,
    SEAT_SHAPES,
    SKY,
    SPACE_COLOURS,
    WHITE,
    Colour,
)
from .common import sparkle
from .front import add_spin_off
from .icons import icon
from .kit import Kit, dot, pips
from .menus import row, value
from .pack import Pack
from .pawns import NAMES, SEATS
from .pen import Pen, polar
from .picture import NOTHING, Picture, fill, group, panel, silhouette, sprite
from .raisins_map import TRACK_LETTERS
from .shapes import colour_shape, mark, mark_colour
from .text import BODY, HINT, Style, shortened, text, write

_STRIP = 196  # where the bottom strip begins
_MIDDLE_Y = _STRIP // 2
_STRIP_Y = 219
_NAME = Style(21, 4, INK, CREAM)
_NUMBERS = range(1, MOST_NUMBERS + 1)


@cache
def _numeral(number: int, height: int) -> Picture:
    return silhouette(
        lambda pen: write(pen, str(number), 0, 0, 10, weight=2.1), height, height / 10, INK
    )


def _strip(kit: Kit, colour: Colour) -> Picture:
    return fill(0, _STRIP, kit.width, 2, INK) + fill(
        0, _STRIP + 2, kit.width, kit.height - _STRIP - 2, colour
    )


def _hint(kit: Kit, button: str, sign: Picture, x: int) -> Picture:
    return kit.key(button).at(x, _STRIP_Y) + sign.at(x + 23, _STRIP_Y)


def _add_table(pack: Pack, kit: Kit) -> None:
    pack["table_top"] = fill(0, 0, kit.width, _STRIP, CREAM)
    stars = ((-84, -58, GOLD), (80, -62, WHITE), (-78, 60, WHITE), (86, 52, GOLD))
    pack["table_mat"] = panel(8, 8, kit.width - 16, _STRIP - 16, SKY, radius=18) + group(
        sparkle(colour, 9).at(kit.middle + x, _MIDDLE_Y + y) for x, y, colour in stars
    )
    pack["table_strip"] = _strip(kit, NIGHT)
    pack["next_up"] = (pawns.pawn(seat).at(kit.width - 54, 238) for seat in SEATS)
    pack["drawn_by"] = (pawns.head(seat).at(kit.width - 13, _STRIP - 11) for seat in SEATS)
    pack["look_back_hint"] = _hint(kit, "prev", icon("undo"), 14)
    pack["menu_hint"] = (
        kit.key("B").at(14, _STRIP_Y)
        + text("Hold", replace(HINT, on=NIGHT), 26, _STRIP_Y, 36, "left")
        + icon("gear", 0.85).at(72, _STRIP_Y)
    )
    pack["looking_back"] = _strip(kit, DUSK) + kit.hints(("B", "Back"), ("A", "Hold to undo"))
    pack["how_long_ago"] = (
        group(
            dot(4, GOLD if n == ago else NIGHT).at(kit.middle + 35 - 14 * n, _STRIP + 11)
            for n in range(REMEMBERED)
        )
        for ago in range(REMEMBERED)
    )
    pack["title_set_up"] = kit.title("Set up")
    pack["row_set_up"] = row(kit, icon("new"), "Set up")
    pack["row_spin_off"] = row(kit, icon("spinner"), "Spin for first")
    pack["row_skip"] = (row(kit, icon("skip"), f"Skip {name}") for name in NAMES)
    pack.note(
        table_middle=[kit.middle, _MIDDLE_Y],
        table_prompt_at=[kit.width - 21, _STRIP_Y - 3],
        status_at=[kit.middle + 8, _STRIP_Y],
    )


def _add_numbers(pack: Pack, kit: Kit, spinner: int) -> None:
    pack.note(spinner=spinner)
    die = panel(-48, -48, 96, 96, WHITE, radius=14, thick=3)
    pack["table_numbers"] = (
        NOTHING,
        *(
            _numeral(number, 132).at(kit.width // 4 + 4, _MIDDLE_Y)
            + (die + pips(number, 26, dot(10, ROSE))).at(kit.width * 3 // 4 + 2, _MIDDLE_Y)
            for number in _NUMBERS
        ),
    )


def add_chutes_table(pack: Pack, kit: Kit, board: ChutesBoard) -> None:
    _add_table(pack, kit)
    _add_numbers(pack, kit, board.spinner)
    add_spin_off(pack, kit)


@cache
def _square(colour: int, size: int) -> Picture:
    shape = silhouette(
        lambda pen: colour_shape(pen, colour, INK), size // 2, size / 34, mark_colour(colour)
    )
    return fill(-size // 2, -size // 2, size, size, SPACE_COLOURS[colour]) + shape


def _table_card(kit: Kit, card: int, pictures: list[str]) -> Picture:
    if card >= PICTURE:
        name = pictures[card - PICTURE]
        face = fill(-74, -74, 148, 148, PINK) + candy.sweet(name, 2.8)
    else:
        name = COLOUR_NAMES[card % COLOURS]
        size = min(kit.middle - 8, 148) if card >= DOUBLE else 148
        xs = (-size // 2 - 3, size // 2 + 3) if card >= DOUBLE else (0,)
        face = group(_square(card % COLOURS, size).at(x, 0) for x in xs)
    room = kit.width - 52
    words = text(shortened(capwords(name), _NAME, room), _NAME, kit.middle, 174, room)
    return face.at(kit.middle, 80) + words


def add_candy_table(pack: Pack, kit: Kit, board: CandyBoard) -> None:
    _add_table(pack, kit)
    pictures, decks, names, usual = table_decks(board)
    pack.note(decks=decks, usual_deck=usual)
    pack["table_cards"] = pack.seldom(
        _table_card(kit, card, pictures) for card in range(PICTURE + len(pictures))
    )
    pack["deck_names"] = (value(kit, shortened(name, BODY, 84)) for name in names)
    pack["row_deck"] = row(kit, icon("cards"), "Deck", 84)
    pack["row_picture"] = (
        row(kit, candy.sweet(name, 0.6), shortened(capwords(name), BODY, 140)) for name in pictures
    )
    pack["cards_left"] = icon("cards").at(kit.middle - 22, _STRIP_Y)
    mini = panel(-26, -36, 52, 72, candy.CARD_BACK, radius=6) + dot(12, WHITE)
    fans = (0, 10, 18, 22, 18, 10)
    pack["shuffles"] = (
        (mini.at(-out, 4) + mini + mini.at(out, -4)).at(kit.middle, 84) for out in fans
    )
    pack["shuffling"] = text("Shuffling", _NAME, kit.middle, 160, kit.width)
    pack.note(shuffle_steps=len(fans))
    candy.add_card_back(pack)


@cache
def _lamp(seat: int, radius: int) -> Picture:
    def draw(pen: Pen) -> None:
        pen.disc(0, 0, radius, SEAT_COLOURS[seat])
        mark(pen, SEAT_SHAPES[seat], 0, 0, radius / 16)

    return sprite(draw, radius + 3)


@cache
def _track_sign(track: int) -> Picture:
    """As on the printed board."""

    def draw(pen: Pen) -> None:
        pen.box(-9, -9, 18, 18, 4, NIGHT)
        write(pen, TRACK_LETTERS[track], 0, 0, 10, WHITE)

    return sprite(draw, 12)


def _dial(board: RaisinsBoard, notch: int) -> Picture:
    """Round the stage, a lamp for each gate in the colour that faces it."""
    game = board.new_game()
    order = sorted(board.gates, key=board.gates.__getitem__)
    radius = min(16, 36 // len(order))
    lamps = (
        _lamp(game.facing(notch, track, gate), radius).at(
            *polar(
                54, 90 * (track + 1) + (order.index(space) - (len(order) - 1) / 2) * 2.2 * radius
            )
        )
        for track in range(TRACKS)
        for gate, space in enumerate(board.gates)
    )
    return group(lamps) + group(
        _track_sign(track).at(*polar(74, 90 * (track + 1))) for track in range(TRACKS)
    )


def add_raisins_table(pack: Pack, kit: Kit, board: RaisinsBoard) -> None:
    _add_table(pack, kit)
    _add_numbers(pack, kit, board.spinner)
    raisins.add_stage(pack, board)
    x, y = kit.width * 5 // 8 + 4, _MIDDLE_Y - 6
    notches = range(1, len(board.notches) + 1)
    label = text("Notch", BODY, x - 8, _STRIP - 12, 60)
    pack["dial_spins"] = (NOTHING, *(_numeral(n, 66).at((x - 84) // 2 + 2, y) for n in _NUMBERS))
    pack["dials"] = (
        NOTHING,
        *(
            _dial(board, n).at(x, y) + label + text(str(n), BODY, x + 26, _STRIP - 12, 12)
            for n in notches
        ),
    )
    face = panel(x - 62, y - 62, 124, 124, GOLD, radius=30, thick=3)
    pack["plain_dials"] = (
        NOTHING,
        *(face + _numeral(n, 66).at(x, y) + label.at(8, -10) for n in _NUMBERS),
    )
    pack["refused"] = icon("cross", 2.6).at(x, y)
    pack["turn_hint"] = _hint(kit, "next", raisins.turn_arrows(), kit.middle - 14)
    pack["keep_or_put_back"] = (
        _strip(kit, INK)
        + _hint(kit, "B", icon("undo"), 14)
        + text("Put back", HINT, 52, _STRIP_Y, 70, "left")
        + _hint(kit, "A", icon("tick"), kit.width - 88)
        + text("Keep", HINT, kit.width - 48, _STRIP_Y, 44, "left")
    )
    pack["row_range"] = row(kit, icon("spinner"), "Range", 96)
    pack["ranges"] = (
        value(kit, f"1 to {n}" if n else "The board", 96) for n in range(MOST_NUMBERS + 1)
    )
    pack.note(dial_at=[x, y])
