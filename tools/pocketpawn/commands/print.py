"""`pocketpawn print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..games.registry import GAMES
from ..messages import say
from .options import BoardOption, GameArgument


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


def print_(
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write it.")],
    board: BoardOption = None,
    paper: Annotated[Paper, typer.Option(metavar="|".join(Paper), help="Its size.")] = Paper.a4,
) -> None:
    """Draw a board and its pieces, to print and play on with table mode."""
    from .. import boards
    from ..art import words
    from ..art.paper import print_pages
    from ..errors import Problem
    from ..files import write_whole

    if out.suffix.lower() != ".pdf":
        raise Problem(f"{out}: what is printed is a PDF. End its name with .pdf.")
    chosen, said = boards.load_for(game, board), words.load()
    pages = GAMES[chosen.game].paper(said, chosen)
    write_whole(out, print_pages(said, chosen.game, chosen.name, pages, paper.value))
    say(f"Wrote {out}. Print both pages at actual size.")
