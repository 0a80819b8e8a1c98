"""How to play: a few pages for each game."""

from ..buttons import MENU, PREVIOUS, B
from .screen import Screen


class Help(Screen):
    _page = 0

    def press(self, button: int) -> None:
        page = self._page + (-1 if button == PREVIOUS else 1)
        if button & (B | MENU) or page == len(self.art.help[self.app.game]):
            self.app.back()
        else:
            self._page = max(page, 0)
            self.sound("tick")

    def draw(self) -> None:
        self.add(self.art.help_page)
        self.add(self.art.help[self.app.game][self._page])


SCREEN = Help
