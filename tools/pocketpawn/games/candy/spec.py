"""What Candy Land is."""

from pocketpawn_firmware.games.candy.play import CandyPlay
from pocketpawn_firmware.games.candy.table import CandyTable

from ..spec import GameSpec
from .art import add_candy
from .board import CandyBoard
from .decks import table_identity
from .help import book, cover
from .paper import pages
from .table import add_candy_table


def _tours(board: CandyBoard) -> dict[str, str]:
    stuck = "".join(f" place:{space} idle!" for space in list(board.penalties)[:1])
    return {
        "rare": f"begin{stuck} place:{board.last - 1} idle!",
        "decks": "@table menu @set_up @deck! >picture! b b" + " a" * 64 + " a!",
    }


SPEC = GameSpec(
    board=CandyBoard,
    usual_board="1984",
    save_number=1,
    play=CandyPlay,
    table=CandyTable,
    add_play_art=add_candy,
    add_table_art=add_candy_table,
    cover=cover,
    help=book,
    paper=pages,
    table_identity=table_identity,
    tours=_tours,
)
