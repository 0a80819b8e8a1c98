"""The menu that a held B opens in a game."""

from .rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .play import Play


class Menu(Rows):
    def __init__(self, app: "App", play: "Play") -> None:
        self._play = play
        super().__init__(app, app.art.index.title_menu)

    def list_rows(self) -> "list[Row]":
        app = self.app
        art = self.art
        return [
            Row(art.row_standings, lambda _: app.visit("standings", self._play)),
            Row(art.row_help, lambda _: app.visit("help")),
            Row(
                art.row_players,
                lambda _: app.visit("players", (self._play.seats, self._play)),
                0,
                art.padlock,
            ),
            Row(art.row_settings, lambda _: app.visit("options"), 0, art.padlock),
            Row(art.row_home, lambda _: app.go("home")),
        ]


SCREEN = Menu
