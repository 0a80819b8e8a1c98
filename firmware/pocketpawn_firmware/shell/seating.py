"""Who is playing: each seat is a person, a little kid, the computer or empty."""

from ..engine.buttons import MENU, NEXT, PREVIOUS, A, B
from ..engine.screen import Screen
from ..engine.seats import OTHER_COUNTING, PERSON, WHO, are_enough
from ..screens import PLAYERS, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import ShellArt

    from ..app import App

# The cursor is on a seat, or on one of these.
_OPTIONS = 4
_PLAY = 5


class Seating(Screen):
    art: "ShellArt"
    pack = "shell"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._seats = app.settings.seats()
        self.cursor = _PLAY

    def press(self, button: int) -> None:
        app = self.app
        if button & (PREVIOUS | NEXT):
            self.cursor = (self.cursor + (1 if button == NEXT else -1)) % (_PLAY + 1)
            self.sound(self.art.tick)
        elif button & (B | MENU):
            app.settings.set_seats(self._seats)
            app.go(START, True)
        elif button == A:
            self.sound(self.art.choose)
            if self.cursor == _PLAY:
                app.settings.set_seats(self._seats)
                app.go(app.game["who_starts"])
            elif self.cursor == _OPTIONS:
                app.visit(PLAYERS, self._seats)
            else:
                self._change(self.cursor)

    def _change(self, seat: int) -> None:
        seats = self._seats
        seats[seat] = seats[seat] & ~(WHO | OTHER_COUNTING) | (seats[seat] + 1) & WHO
        if not are_enough(seats):
            seats[seat] |= PERSON

    def compose(self) -> None:
        art = self.art
        self.add(art.seating)
        for seat in range(len(self._seats)):
            who = self._seats[seat] & WHO
            x = art.seats_at[seat]
            self.add(art.seat_cards + (seat == self.cursor), x, 0)
            self.add(art.sitters + 4 * who + seat, x, 0)
        self.add(art.options_button + (self.cursor == _OPTIONS))
        self.add(art.play_button + (self.cursor == _PLAY))
        if self.cursor < _OPTIONS:
            self.add(art.who_names + (self._seats[self.cursor] & WHO))
        elif self.cursor == _PLAY:
            self.add_prompt(art.play_prompt_at)


SCREEN = Seating
