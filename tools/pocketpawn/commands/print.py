"""`pocketpawn print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .options import BoardOption, GameArgument


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


def print_(
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write it.")],
    board: BoardOption = None,
    paper: Paper = Paper.a4,
) -> None:
    """Draw a board and its pieces, to print and play on with table mode."""
    from .. import boards
    from ..art.paper import print_board
    from ..errors import Problem
    from ..files import write_whole

    if out.suffix.lower() != ".pdf":
        raise Problem(f"{out}: what is printed is a PDF. End its name with .pdf.")
    write_whole(out, print_board(boards.load_for(game.value, board), paper.value))
    print(f"Wrote {out}. Print both pages at actual size.")
