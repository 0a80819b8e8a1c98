"""The Raisins on paper: the board, and its pieces."""

from functools import partial

from pocketpawn_core.raisins import TRACKS

from ...art.drawing.colours import INK, LILAC, WHITE, pale
from ...art.drawing.pawns import EVERY_SEAT
from ...art.drawing.pen import Pen, Sketch, polar
from ...art.drawing.text import write
from ...art.paper import WIDTH, caption, stand_up
from ...art.words import Words
from . import singers
from .board import RaisinsBoard
from .map import SIZE, STAGE, RaisinsMap, sketch_stage

_SCALE = WIDTH / SIZE


def pages(words: Words, board: RaisinsBoard) -> tuple[Sketch, Sketch]:
    return partial(_board, words, board), partial(_pieces, words)


def _board(words: Words, board: RaisinsBoard, pen: Pen) -> None:
    with pen.at(WIDTH / 2, WIDTH / 2, _SCALE):
        RaisinsMap(board, words.each("raisins.tracks")).sketch(pen)
        pen.disc(0, 0, STAGE, pale(LILAC))
        write(pen, words("raisins.paper.stage"), 0, 0, 8)
        for notch, turned in enumerate(board.notches, 1):
            x, y = polar(STAGE + 5, 45 + turned)
            pen.disc(x, y, 4, WHITE)
            write(pen, str(notch), x, y, 4.4)
    caption(pen, WIDTH + 12, *words.each("raisins.paper.how"))


def _pieces(words: Words, pen: Pen) -> None:
    caption(pen, 4, words("paper.fold"))
    for number in range(TRACKS * len(EVERY_SEAT)):
        seat = number // TRACKS
        sketch = partial(singers.sketch_raisin, seat=seat, lead=not number % TRACKS)
        stand_up(pen, 22 + 28 * (number % 8), 12 + 66 * (number // 8), seat, sketch, 15)
    caption(pen, 156, words("raisins.paper.lay_stage"))
    with pen.at(WIDTH / 2, 210, _SCALE):
        sketch_stage(pen, 0)
        with pen.at(*polar(STAGE - 4, 45), turn=45):
            pen.shape("M0 -4 L3.5 2.5 -3.5 2.5", WHITE, INK)
