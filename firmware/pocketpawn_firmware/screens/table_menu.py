"""The menu that a held B opens in table mode."""

from ..app import GAMES
from ..seats import PERSON, WHO, taken
from .rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .table import TableScreen


class TableMenu(Rows):
    def __init__(self, app: "App", screen: "TableScreen") -> None:
        self._screen = screen
        super().__init__(app, app.art.index.title_menu)

    def list_rows(self) -> "list[Row]":
        app = self.app
        art = self.art
        rows = [Row(art.row_help, lambda _: app.visit("help", True))]
        if taken(self._screen.seats):
            rows.append(Row(art.row_skip + self._screen.table.player(), self._skip))
        rows.append(
            Row(
                art.row_set_up,
                lambda _: app.visit("table_set_up", self._screen),
                0,
                art.padlock,
            )
        )
        if GAMES[app.game] == "chutes":
            rows.append(Row(art.row_spin_off, self._spin_off, 0, art.padlock))
        return rows + [
            Row(art.row_settings, lambda _: app.visit("options"), 0, art.padlock),
            Row(art.row_home, lambda _: app.go("home")),
        ]

    def _skip(self, _: int) -> None:
        self._screen.table.skip_turn()
        self._screen.save()
        self.leave()

    def _spin_off(self, _: int) -> None:
        screen = self._screen
        if not taken(screen.seats):  # it needs players, so take those of the last game
            screen.seats[:] = bytes(PERSON * bool(seat & WHO) for seat in self.app.settings.seats())
            screen.table.seat(taken(screen.seats))
        self.leave()
        self.app.visit("spin_off", screen)


SCREEN = TableMenu
