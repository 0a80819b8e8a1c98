"""The Raisins' table mode: the spinner, and the stage as a dial."""

from functools import cache

from pocketpawn_core.raisins import TRACKS
from pocketpawn_firmware.play.wheel import MOST_NUMBERS

from ...art.drawing.colours import GOLD, INK, NIGHT, SEAT_COLOURS, SEAT_SHAPES, WHITE
from ...art.drawing.icons import icon
from ...art.drawing.pen import Pen, polar
from ...art.drawing.picture import NOTHING, Picture, group, plaque, sprite
from ...art.drawing.shapes import mark
from ...art.drawing.text import BODY, HINT, text, write
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play.table import NUMBERS, add_spinner_table, hint, middle_y, numeral, strip
from ...art.shell.menus import row, value
from . import art
from .board import RaisinsBoard


@cache
def _lamp(seat: int, radius: int) -> Picture:
    def sketch(pen: Pen) -> None:
        pen.disc(0, 0, radius, SEAT_COLOURS[seat])
        mark(pen, SEAT_SHAPES[seat], 0, 0, radius / 16)

    return sprite(sketch, radius + 3)


@cache
def _track_sign(letter: str) -> Picture:
    """As on the printed board."""

    def sketch(pen: Pen) -> None:
        pen.box(-9, -9, 18, 18, 4, NIGHT)
        write(pen, letter, 0, 0, 10, WHITE)

    return sprite(sketch, 12)


def _dial(board: RaisinsBoard, notch: int, letters: list[str]) -> Picture:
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
        _track_sign(letters[track]).at(*polar(74, 90 * (track + 1))) for track in range(TRACKS)
    )


def add_raisins_table(pack: Pack, kit: Kit, board: RaisinsBoard) -> None:
    add_spinner_table(pack, kit, board.spinner)
    art.add_stage(pack, board)
    x, y = kit.width * 5 // 8 + 4, middle_y(kit) - 6
    notches = range(1, len(board.notches) + 1)
    label = text(kit.words("raisins.notch"), BODY, x - 8, kit.layout.table_strip - 12, 60)
    pack["dial_spins"] = (NOTHING, *(numeral(n, 66).at((x - 84) // 2 + 2, y) for n in NUMBERS))
    pack["dials"] = (
        NOTHING,
        *(
            _dial(board, n, kit.words.each("raisins.tracks")).at(x, y)
            + label
            + text(str(n), BODY, x + 26, kit.layout.table_strip - 12, 12)
            for n in notches
        ),
    )
    face = plaque(x - 62, y - 62, 124, 124, GOLD, radius=30, thick=3)
    pack["plain_dials"] = (
        NOTHING,
        *(face + numeral(n, 66).at(x, y) + label.at(8, -10) for n in NUMBERS),
    )
    pack["refused"] = icon("cross", 2.6).at(x, y)
    pack["turn_hint"] = hint(kit, "next", art.turn_arrows(), kit.middle - 14)
    pack["keep_or_put_back"] = (
        strip(kit, INK)
        + hint(kit, "B", icon("undo"), 14)
        + text(kit.words("raisins.put_back"), HINT, 52, kit.layout.table_strip_y, 70, "left")
        + hint(kit, "A", icon("tick"), kit.width - 88)
        + text(
            kit.words("raisins.keep"), HINT, kit.width - 48, kit.layout.table_strip_y, 44, "left"
        )
    )
    pack["row_range"] = row(kit, icon("spinner"), kit.words("raisins.range"), 96)
    pack["ranges"] = (
        value(
            kit,
            kit.words("raisins.range_to", highest=n) if n else kit.words("raisins.own_range"),
            96,
        )
        for n in range(MOST_NUMBERS + 1)
    )
    pack.put(dial_at=[x, y])
