"""Two charts: how long a game takes, and where pieces spend their time."""

import io
from importlib.util import find_spec
from pathlib import Path

from ..errors import Problem, how_to_add
from ..files import write_whole
from ..games.board import Board
from .request import check_destination
from .summary import Summary

_FORMATS = (".png", ".svg", ".pdf")
_BARS, _MARKS = "#6b4fa8", "#c2500a"


def check(path: Path) -> None:
    """Refuse now what would fail after the wait."""
    check_destination(path)
    if path.suffix.lower() not in _FORMATS:
        raise Problem(f"{path}: a plot's name must end in one of {', '.join(_FORMATS)}.")
    if not find_spec("matplotlib"):
        raise Problem(f"--plot needs matplotlib. {how_to_add('plot')}")


def write(path: Path, title: str, board: Board, summary: Summary) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 6.5), layout="constrained")
    figure.suptitle(title, parse_math=False)
    lengths, spaces = figure.subplots(2)
    shown = summary.lengths[: summary.turns_for(0.995) + 1]
    lengths.stairs(100 * shown, [n - 0.5 for n in range(len(shown) + 1)], fill=True, color=_BARS)
    for name, turns, style in (
        ("median", summary.turns_for(0.5), "-"),
        ("mean", summary.mean_turns, "--"),
        ("nine in ten end by", summary.turns_for(0.9), ":"),
    ):
        lengths.axvline(turns, color=_MARKS, linestyle=style, label=f"{name} {round(turns, 1):g}")
    lengths.legend(frameon=False)
    lengths.set(title="How long a game takes", ylabel="% of games")
    lengths.set(xlabel="Turns, all players' together")
    label, bars = board.time_spent(summary.visits.tolist())
    if bars:
        spaces.bar(list(bars), list(bars.values()), color=_BARS)
    else:
        spaces.bar(range(len(summary.visits)), summary.visits, color=_BARS)
    spaces.set(xlabel=label)
    spaces.set(title="Where pieces spend their time", ylabel="Turns begun there, per game")
    for axes in (lengths, spaces):
        axes.spines[["top", "right"]].set_visible(False)
        axes.margins(x=0.01)
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix.lower()[1:], dpi=110)
    write_whole(path, picture.getvalue())
