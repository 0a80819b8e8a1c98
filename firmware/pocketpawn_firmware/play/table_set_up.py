"""Setting table mode up: a new game, the players, and what is in the family's own box."""

from pocketpawn_core.game import SEATS

from ..engine.rows import Row, Rows
from ..engine.seats import PERSON, taken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import TableArt

    from ..app import App
    from .table import TableScreen


class TableSetUp(Rows):
    art: "TableArt"

    def __init__(self, app: "App", screen: "TableScreen") -> None:
        super().__init__(app)
        self._screen = screen
        self.title = self.art.title_set_up

    def list_rows(self) -> "list[Row]":
        art = self.art
        screen = self._screen
        players = [
            Row(art.row_player + seat, self._seat, seat, art.boxes + screen.seats[seat])
            for seat in range(SEATS)
        ]
        rows = [Row(art.row_done, self.leave), Row(art.row_new_game, self._new_game)]
        return rows + screen.set_up_rows(players)

    def _new_game(self, _: int) -> None:
        self._screen.start_afresh()
        self.leave()
        self.app.back()  # and out of the menu, to the fresh deck

    def _seat(self, seat: int) -> None:
        screen = self._screen
        screen.seats[seat] ^= PERSON
        screen.table.seat(taken(screen.seats))
        screen.save()


SCREEN = TableSetUp
