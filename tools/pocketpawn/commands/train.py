"""`pocketpawn train`."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import Problem
from .options import BoardOption

SEED = 1
GAMES = 400_000


def train(
    board: BoardOption = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same table.")] = SEED,
    games: Annotated[int, typer.Option(min=1, help="How many games to learn from.")] = GAMES,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Instead of the .star file beside the board file."),
    ] = None,
) -> None:
    """Teach the star player a Raisins board."""
    from pocketpawn_core.raisins import Raisins

    from .. import boards
    from ..analysis import request, tables, training
    from ..files import write_whole
    from .progress import progress_bar

    chosen = boards.load_for("raisins", board)
    path = out or tables.path_for(chosen)
    request.check_destination(path)
    if path.suffix.lower() != tables.SUFFIX:  # or a slip for --board would write over a board
        raise Problem(f"{path}: a table's name ends in {tables.SUFFIX}. Give --out another name.")
    if not out and chosen.path in boards.built_in().values() and (seed, games) != (SEED, GAMES):
        raise Problem(f"That would replace the built-in table. Give --out FILE{tables.SUFFIX}.")
    with progress_bar("Training") as progress:
        table = training.train(Raisins(chosen.rules), games, seed, progress)
    write_whole(path, tables.pack(chosen, table))
    print(f"Wrote {path}: a table of {len(table):,} bytes from {games:,} games.")
    if games < GAMES // 10:
        print("From so few games, star may play worse than with no table. Compare with `sim`.")
