"""Chutes and Ladders on paper: the board, and its pieces."""

from functools import partial

from ...art.drawing.pen import Pen, Sketch
from ...art.drawing.text import write
from ...art.paper import BOARD_SIZE, caption, stand_up_pawns
from ...art.words import Words
from .board import ChutesBoard
from .map import ChutesMap


def pages(words: Words, board: ChutesBoard) -> tuple[Sketch, Sketch]:
    return partial(ChutesMap(board, *BOARD_SIZE).sketch, on_paper=True), partial(
        _pieces, words, board
    )


def _pieces(words: Words, board: ChutesBoard, pen: Pen) -> None:
    stand_up_pawns(pen, words, 18)
    caption(pen, 92, words("chutes.paper.how"))
    for number, (start, end) in enumerate(board.jumps.items()):
        deed, result = words.each(f"chutes.stories.{board.stories[start]}")
        line = f"{start}  {deed}  -  {end}  {result}"
        write(pen, line, 60 + 120 * (number % 2), 110 + 9 * (number // 2), 3.4, weight=1.5)
