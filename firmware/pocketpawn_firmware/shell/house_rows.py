"""The rows that switch a game's house rules, for its options and for its table's set-up."""

from ..engine.house import position
from ..engine.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.screen import Screen


def house_rows(screen: "Screen", house: int, switch_on: "Callable[[int], None]") -> "list[Row]":
    game = screen.app.game
    rows = []
    for switch, (label, values, abouts) in enumerate(screen.art.switches[game["number"]]):
        at = position(game, house, switch)
        rows.append(Row(label, switch_on, switch, values + at, abouts + at))
    return rows
