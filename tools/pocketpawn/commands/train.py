"""`pocketpawn train`."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import Problem
from ..games.registry import GAMES
from .options import BoardOption

SEED = 1
_GAMES = 400_000


def train(
    board: BoardOption = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same table.")] = SEED,
    games: Annotated[int, typer.Option(min=1, help="How many games to learn from.")] = _GAMES,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Instead of the .star file beside the board file."),
    ] = None,
) -> None:
    """Teach a computer player a board."""
    from .. import boards
    from ..analysis import request
    from ..files import write_whole
    from .progress import progress_bar

    chosen = boards.load(board or next(name for name in GAMES if GAMES[name].trainer))
    trainer = GAMES[chosen.game].trainer
    if not trainer:
        raise Problem(f"{board} is a board for {chosen.game}, which has no player to train.")
    suffix = trainer.suffix
    path = out or chosen.path.with_suffix(suffix)
    request.check_destination(path)
    if path.suffix.lower() != suffix:  # or a slip for --board would write over a board
        raise Problem(f"{path}: a table's name ends in {suffix}. Give --out another name.")
    if not out and chosen.path in boards.built_in().values() and (seed, games) != (SEED, _GAMES):
        raise Problem(f"That would replace the built-in table. Give --out FILE{suffix}.")
    with progress_bar("Training") as progress:
        content = trainer.train(chosen, games, seed, progress)
    write_whole(path, content)
    print(f"Wrote {path}: {len(content):,} bytes, from {games:,} games.")
    if games < _GAMES // 10:
        print(f"From so few games, {trainer.bot} may play worse than untrained. Check with `sim`.")
