"""Chutes and Ladders on paper."""

from functools import partial

from ...art.drawing.colours import GREY
from ...art.drawing.pawns import EVERY_SEAT, sketch_pawn
from ...art.drawing.pen import Pen
from ...art.paper import BOARD_SIZE, Block, Paper, cut_short, label
from ...art.words import Words
from .art import captions, end_sketches
from .board import ChutesBoard
from .map import ChutesMap
from .rules import in_words


def paper(words: Words, board: ChutesBoard) -> Paper:
    world = ChutesMap(board, *BOARD_SIZE)
    told = {start: end for start, end in board.jumps.items() if board.has_story(start)}
    scenes = [
        (square, scene)
        for start, end in told.items()
        for square, scene in zip((start, end), end_sketches(board, start), strict=True)
    ]
    lines = []
    for start, end in told.items():
        deed, result = (cut_short(caption, 30) for caption in captions(words, board, start))
        lines.append(f"{start}  {deed}  -  {end}  {result}")

    def row(pair: list[str], pen: Pen) -> None:
        for x, line in zip((-60, 60), pair, strict=False):
            label(pen, line, x, 4, 114)

    return Paper(
        partial(world.sketch, scenes=scenes, edge=GREY),
        dict(enumerate(world.spots)),
        min(world.cell),
        [(seat, partial(sketch_pawn, seat=seat)) for seat in [*EVERY_SEAT] * 2],  # and a spare
        [
            *in_words(words, board, board.rules).values(),
            words("paper.how", game=board.title_in(words)),
        ],
        tuple(Block(8, partial(row, lines[at : at + 2])) for at in range(0, len(lines), 2)),
    )
