"""Who starts: the youngest, by the rules, so the players say."""

from ..engine.buttons import MENU, NEXT, PREVIOUS, A, B
from ..engine.screen import Screen
from ..engine.seats import COMPUTER, KID, PERSON, WHO
from ..screens import SEATING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import ShellArt

    from ..app import App


class WhoStarts(Screen):
    art: "ShellArt"
    pack = "shell"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        seats = app.settings.seats()
        self._seated = [seat for seat in range(len(seats)) if seats[seat] & WHO]
        whos = [seats[seat] & WHO for seat in self._seated]
        self._cursor = whos.index(KID if KID in whos else PERSON if PERSON in whos else COMPUTER)

    def press(self, button: int) -> None:
        if button & (PREVIOUS | NEXT):
            self._cursor = (self._cursor + (1 if button == NEXT else -1)) % len(self._seated)
            self.sound(self.art.turn_tunes[self._seated[self._cursor]])
        elif button & (B | MENU):
            self.app.go(SEATING)
        elif button == A:
            self.app.go(self.app.game["play"], self._seated[self._cursor])

    def compose(self) -> None:
        art = self.art
        self.add(art.who_starts)
        self.add_at(art.portraits + self._seated[self._cursor], art.starter_at)
        xs = art.line_up[len(self._seated)]
        for index in range(len(xs)):
            chosen = index == self._cursor
            self.add(art.stands + chosen, xs[index], art.line_up_y)
            pawns = art.cheering if chosen else art.pawns
            self.add(pawns + self._seated[index], xs[index], art.line_up_y)
        self.add_prompt(art.starter_prompt_at)


SCREEN = WhoStarts
