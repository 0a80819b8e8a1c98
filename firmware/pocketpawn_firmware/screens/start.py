"""A game's front door: go on, play here, table mode, how to play."""

from ..app import GAMES
from .rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Start(Rows):
    def __init__(self, app: "App", told: "bool | None") -> None:
        app.art.use("front")
        slot = app.read_slot(app.game, False)
        self._saved = bool(slot.payload)
        super().__init__(app, app.art.index.game_titles + app.game)
        if slot.trouble and not told:
            app.go("notice", (slot.trouble, "start"))

    def list_rows(self) -> "list[Row]":
        art = self.art
        rows = [Row(art.row_play_here, self._new_game)]
        if self._saved:
            rows = [
                Row(art.row_go_on, self._go_on),
                Row(art.row_new_game, self._new_game, 0, art.padlock),
            ]
        return rows + [Row(art.row_table, self._table), Row(art.row_help, self._help)]

    def leave(self, _: int = 0) -> None:
        self.app.go("home", self.app.game)

    def _go_on(self, _: int) -> None:
        self.app.go(GAMES[self.app.game])

    def _new_game(self, _: int) -> None:
        self.app.visit("seating")

    def _table(self, _: int) -> None:
        app = self.app
        trouble = app.read_slot(app.game, True).trouble
        if trouble:
            app.go("notice", (trouble, "table_" + GAMES[app.game]))
        else:
            app.go("table_" + GAMES[app.game])

    def _help(self, _: int) -> None:
        self.app.visit("help")


SCREEN = Start
