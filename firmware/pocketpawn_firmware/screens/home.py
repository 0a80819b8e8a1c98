"""The first screen: the game played last, the three games, and the settings."""

from ..app import GAMES
from ..art import NOTHING
from ..buttons import MENU, NEXT, PREVIOUS, A, B
from ..saves import GAME_SLOTS
from ..seats import WHO
from ..settings import LAST_SLOT
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

# The covers are numbered as the games are, with these on either side.
_GO_ON = -1
_SETTINGS = len(GAMES)


class Home(Screen):
    pack = "front"

    def __init__(self, app: "App", cover: "int | None") -> None:
        super().__init__(app)
        last = app.settings.values[LAST_SLOT] - GAME_SLOTS
        self._game = last // 2 if 0 <= last < 2 * len(GAMES) else 0
        self._table = last % 2 == 1
        saved = app.read_slot(self._game, self._table).payload if last >= 0 else b""
        self._seats = saved[:4]  # every save begins with its seats
        self.first_cover = _GO_ON if saved else 0
        self.cover = cover if cover is not None else _GO_ON if saved else self._game

    def press(self, button: int) -> None:
        app = self.app
        if button & (PREVIOUS | NEXT):
            step = 1 if button == NEXT else -1
            count = _SETTINGS + 1 - self.first_cover
            self.cover = self.first_cover + (self.cover - self.first_cover + step) % count
            self.sound("tick")
        elif button == MENU:
            self.cover = _SETTINGS
        elif button == A and self.cover == _SETTINGS:
            self.guard(Home._open_settings)
        elif button == B and self.cover == _GO_ON:  # for a new game, say
            self.sound("choose")
            app.game = self._game
            app.go("start")
        elif button == A:
            self.sound("choose")
            if self.cover == _GO_ON:
                app.game = self._game
                app.go(("table_" if self._table else "") + GAMES[self._game])
            else:
                app.game = self.cover
                app.go("start")

    def _open_settings(self) -> None:
        self.app.visit("options")

    def draw(self) -> None:
        art = self.art
        going_on = self.cover == _GO_ON
        self.add(art.home)
        self.add(art.covers + (self._game if going_on else self.cover))
        self.add(art.go_on + self._table if going_on else art.cover_titles + self.cover)
        bars = self.app.power.bars
        self.add(art.battery + bars if bars > 0 else NOTHING)
        self.add(art.home_hints + (self.cover == _SETTINGS) + 2 * going_on)
        if going_on:
            spots = art.players_at
            x = spots[0]
            for seat in range(len(self._seats)):
                if self._seats[seat] & WHO:
                    self.add(art.pawns + seat, x, spots[1])
                    x += spots[2]
        if self.cover != _SETTINGS:
            self.add_prompt("home_prompt_at")
        self.add_guard()


SCREEN = Home
