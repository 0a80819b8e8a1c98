"""A summary in words or as JSON."""

import json

from ..games.board import SEAT_NAMES, Board
from .chain import deck_of
from .simulation import Player
from .summary import Summary


def heading(board: Board, players: list[Player], summary: Summary) -> str:
    who = "1 player" if len(players) == 1 else f"{len(players)} players"
    how = "exact odds" + (", with each card put back" if deck_of(board.new_game()) else "")
    if summary.games:
        how = f"{summary.games:,} simulated game" + "s" * (summary.games > 1)
    return f"{board.title} ({board.name}), {who}: {how}"


def as_json(board: Board, players: list[Player], summary: Summary, **more: object) -> str:
    about = {"game": board.game, "board": board.name, "players": len(players)}
    return json.dumps(about | more | summary.figures(), indent=2)


def as_text(board: Board, players: list[Player], summary: Summary) -> str:
    figures = summary.figures()
    mean = f"{summary.mean_turns:.4f}"
    if summary.games:
        mean = f"{summary.mean_turns:.2f} ± {summary.mean_turns_error():.2f}"
    rows = {
        "Mean turns": mean,
        "Half end within": figures["median_turns"],
        "Nine in ten end within": figures["nine_in_ten_turns"],
        "Most common length": figures["mode_turns"],
        "Shortest game": figures["least_turns"],
    }
    for number, (player, wins) in enumerate(zip(players, summary.seat_wins, strict=True), 1):
        traits = [SEAT_NAMES[player.seat], player.bot] if player.bot else []
        traits += ["little kid"] * player.kid
        about = f" ({', '.join(traits)})" if traits else ""
        error = f" ± {summary.share_error(wins):.2%}" if summary.games else ""
        rows[f"Player {number}{about} wins"] = f"{wins:.2%}{error}"
    width = max(map(len, rows))
    lines = [f"  {label:{width}}  {value}" for label, value in rows.items()]
    note = "Turns are all players' together." + " ± is one standard error." * bool(summary.games)
    return "\n".join([heading(board, players, summary), *lines, note])
