"""The Raisins on paper: the board, its pieces and a stage to cut out."""

from functools import partial

from pocketpawn_core.raisins import STAGE as ON_STAGE
from pocketpawn_core.raisins import TRACKS

from ...art.drawing.colours import INK, LILAC, WHITE, pale
from ...art.drawing.pawns import EVERY_SEAT
from ...art.drawing.pen import Pen, polar
from ...art.drawing.text import write
from ...art.paper import BOARD_SIZE, WIDTH, Block, Paper, paragraph
from ...art.words import Words
from . import singers
from .board import RaisinsBoard
from .map import SIZE, STAGE, RaisinsMap, sketch_stage

_SCALE = WIDTH / SIZE
_MIDDLE = WIDTH / 2, BOARD_SIZE[1] / 2


def paper(words: Words, board: RaisinsBoard) -> Paper:
    world = RaisinsMap(board, words.each("raisins.tracks"))

    def sketch(pen: Pen) -> None:
        with pen.at(*_MIDDLE, _SCALE):
            world.sketch(pen)
            pen.disc(0, 0, STAGE, pen.wash(pale(LILAC)))
            write(pen, words("raisins.paper.stage"), 0, 0, 8)
            for notch, turned in enumerate(board.notches, 1):
                x, y = polar(STAGE + 5, 45 + turned)
                pen.disc(x, y, 4, WHITE)
                write(pen, str(notch), x, y, 4.4)

    spots = {space: spot for space, spot in enumerate(world.spots[0]) if space not in board.gates}
    return Paper(
        sketch,
        {
            space: (_MIDDLE[0] + _SCALE * x, _MIDDLE[1] + _SCALE * y)
            for space, (x, y) in (spots | {ON_STAGE: (0, 0)}).items()
        },
        2 * _SCALE * world.least_radius(),
        [
            (seat, partial(singers.sketch_raisin, seat=seat, lead=not track))
            for seat in EVERY_SEAT
            for track in range(TRACKS)
        ],
        words.each("raisins.paper.rules"),
        (
            paragraph(words("raisins.paper.lay_stage"), words.fonts),
            Block(2 * _SCALE * STAGE + 4, _stage, with_board=True),
        ),
    )


def _stage(pen: Pen) -> None:
    with pen.at(0, _SCALE * STAGE + 2, _SCALE):
        sketch_stage(pen, 0)
        with pen.at(*polar(STAGE - 4, 45), turn=45):
            pen.shape("M0 -4 L3.5 2.5 -3.5 2.5", WHITE, INK)
