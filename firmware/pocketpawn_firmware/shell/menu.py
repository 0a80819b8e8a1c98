"""The menu that a held B opens in a game."""

from ..engine.rows import Row, Rows
from ..screens import HELP, HOME, PLAYERS, SETTINGS, STANDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..play.turns import Play


class Menu(Rows):
    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app)
        self._play = play
        self.title = self.art.title_menu

    def list_rows(self) -> "list[Row]":
        app = self.app
        art = self.art
        return [
            Row(art.row_standings, lambda _: app.visit(STANDINGS, self._play)),
            Row(art.row_help, lambda _: app.visit(HELP)),
            Row(
                art.row_players,
                lambda _: app.visit(PLAYERS, self._play.seats, self._play),
                0,
                art.padlock,
            ),
            Row(art.row_settings, lambda _: app.visit(SETTINGS), 0, art.padlock),
            Row(art.row_home, lambda _: app.go(HOME)),
        ]


SCREEN = Menu
