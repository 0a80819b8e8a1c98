"""Candy Land on paper: the board, and its pieces."""

from functools import partial
from string import capwords

from pocketpawn_core.candy import COLOURS

from ...art.drawing.pen import Pen, Sketch
from ...art.drawing.text import write
from ...art.paper import BOARD_SIZE, caption, cut_short, stand_up_pawns
from ...art.words import Words
from . import sweets
from .board import CandyBoard
from .friends import sketch_gingerbread
from .map import CandyMap


def pages(words: Words, board: CandyBoard) -> tuple[Sketch, Sketch]:
    return partial(CandyMap(board, *BOARD_SIZE).sketch, on_paper=True), partial(
        _pieces, words, board
    )


def _pieces(words: Words, board: CandyBoard, pen: Pen) -> None:
    stand_up_pawns(pen, words, 14, sketch_gingerbread)
    caption(pen, 76, *words.each("candy.paper.how"))
    key = [(name, cut_short(capwords(name), 28)) for name in board.pictures]
    for space, penalty in board.penalties.items():
        rule = words("candy.paper.miss", space=space)
        if penalty < COLOURS:
            rule = words(
                "candy.paper.stuck", space=space, colour=words.each("candy.colours")[penalty]
            )
        key.append((board.penalty_art[space], rule))
    for number, (name, label) in enumerate(key):
        x, y = 40 + 80 * (number % 3), 106 + 33 * (number // 3)
        with pen.at(x, y, 0.5):
            sweets.sketch_sweet(pen, name)
        write(pen, label, x, y + 16, 3.2, weight=1.5)
