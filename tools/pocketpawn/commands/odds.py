"""`pocketpawn odds`."""

from ..errors import Problem
from ..games.registry import GAMES
from ..messages import quoted, say
from .options import BoardOption, GameArgument, JsonOption, KidsOption, PlayersOption, PlotOption


def odds(
    game: GameArgument,
    players: PlayersOption = None,
    board: BoardOption = None,
    kids: KidsOption = "",
    json: JsonOption = False,
    plot: PlotOption = None,
) -> None:
    """Work out exactly how long a game takes, and who wins."""
    from .. import boards
    from ..analysis import chain, plots, report, request

    chosen = boards.load_for(game, board)
    if not GAMES[chosen.game].has_odds:
        raise Problem(
            f"{chosen.title} has no exact odds, since they depend on the players' choices. "
            f"Try: pocketpawn sim {chosen.game}" + (f" --board {quoted(board)}" if board else "")
        )
    seated = request.players_for(chosen, players, kids)
    if plot:
        plots.check(plot)
    summary = chain.solve(chosen, [player.kid for player in seated])
    if plot:
        plots.write(plot, report.heading(chosen, seated, summary), chosen, summary)
    if json:
        about = {"cards_put_back": True} if chain.deck_of(chosen.new_game()) else {}
        say(report.as_json(chosen, seated, summary, **about))
    else:
        say(report.as_text(chosen, seated, summary))
