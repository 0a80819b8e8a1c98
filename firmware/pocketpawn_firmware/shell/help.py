"""How to play: a few pages for each game."""

from ..engine.buttons import MENU, PREVIOUS, B
from ..engine.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Help(Screen):
    def __init__(self, app: "App", at_table: bool = False) -> None:
        super().__init__(app)
        self._pages = list(self.art.help[app.game["number"]])
        if at_table:  # the last page is about the buttons
            self._pages[-1] = self.art.table_help + app.game["number"]
        self._page = 0

    def press(self, button: int) -> None:
        page = self._page + (-1 if button == PREVIOUS else 1)
        if button & (B | MENU) or page == len(self._pages):
            self.app.back()
        else:
            self._page = max(page, 0)
            self.sound(self.art.tick)

    def compose(self) -> None:
        self.add(self.art.help_page)
        self.add(self._pages[self._page])


SCREEN = Help
