"""`pocketpawn odds`."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import Problem
from .options import BoardOption, GameArgument, JsonOption

Players = Annotated[int | None, typer.Option(min=1, max=4, help="How many play. Two if not given.")]
Kids = Annotated[
    str, typer.Option(metavar="N,...", help="Which players are little kids: 1 plays first.")
]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw charts into a .png, .svg or .pdf.")
]


def odds(
    game: GameArgument,
    players: Players = None,
    board: BoardOption = None,
    kids: Kids = "",
    json: JsonOption = False,
    plot: Plot = None,
) -> None:
    """Work out exactly how long a game takes, and who wins."""
    from .. import boards
    from ..analysis import chain, plots, report, request

    chosen = boards.load_for(game.value, board)
    if chosen.game == "raisins":
        raise Problem(
            "The Raisins has no exact odds, since they depend on the players' choices. "
            "Try: pocketpawn sim raisins"
        )
    seated = request.players_for(chosen, players, kids)
    if plot:
        plots.check(plot)
    summary = chain.solve(chosen, [player.kid for player in seated])
    if plot:
        plots.draw(plot, report.heading(chosen, seated, summary), chosen, summary)
    if json:
        about = {"cards_put_back": True} if chosen.game == "candy" else {}
        print(report.as_json(chosen, seated, summary, **about))
    else:
        print(report.as_text(chosen, seated, summary))
