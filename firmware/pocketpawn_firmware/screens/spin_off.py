"""Everyone spins, and the highest starts."""

from pocketpawn_core.chutes import SpinOff
from pocketpawn_core.game import NOBODY, SEATED, SEATS, seat_after

from ..app import GAMES
from ..art import NOTHING
from ..buttons import MENU, A, B
from ..seats import COMPUTER, WHO, taken
from .screen import Screen
from .wheel import SPIN_MS, add_wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .table import TableScreen

_READY = 0
_SPINNING = 1
_SPUN = 2
_DECIDED = 3


class SpinOffScreen(Screen):
    def __init__(self, app: "App", table: "TableScreen | None") -> None:
        super().__init__(app)
        app.art.use("table_chutes")  # which has the pictures, and may be in use underneath
        self._table = table  # if the game is on cardboard
        self._seats = table.seats if table else app.settings.seats()
        self._seated = [seat for seat in range(SEATS) if self._seats[seat] & WHO]
        self._game = SpinOff(self.art.spinner)
        self._game.start(taken(self._seats), seat_after(SEATS - 1, taken(self._seats)))
        self._spinner = self._game.new_chance(app.luck)
        self._spins = bytearray(SEATS)  # as shown: the game forgets them when a round ends
        self._spin = 1
        self._next()

    def press(self, button: int) -> None:
        if button & (B | MENU) and self._table:
            self.app.back()
        elif button & (B | MENU):
            self.app.go("start", True)
        elif not self.waiting():
            self.hurried = True
        elif button == A:
            self._start_spin()

    def _next(self) -> None:
        game = self._game
        self._seat = game.player()
        if game.winner() != NOBODY:
            self.sound("climb")
            self.hold(_DECIDED, 1200, SpinOffScreen._finish, can_hurry=False)
            return
        if self._spins[self._seat]:  # a tie: the leaders go again
            for seat in range(SEATS):
                self._spins[seat] = 0
        self.app.play(self.art.turn_tunes[self._seat])
        if self._seats[self._seat] & WHO == COMPUTER:
            self.hold(_READY, 400, SpinOffScreen._start_spin)
        else:
            self.wait(_READY, calm=True)

    def _start_spin(self) -> None:
        self._spin = self._spinner.draw()
        self.sound("spin")
        self.animate(_SPINNING, SPIN_MS, SpinOffScreen._stop)

    def _stop(self) -> None:
        self._spins[self._seat] = self._spin
        self.hold(_SPUN, 600, SpinOffScreen._count, can_hurry=False)

    def _count(self) -> None:
        self._game.apply(self._spin)
        self._next()

    def _finish(self) -> None:
        if self._table:
            self._table.give_turn(self._seat)
            self.app.back()
        else:
            self.app.go(GAMES[self.app.game], self._seat)

    def draw(self) -> None:
        art = self.art
        self.add(art.spin_off)
        self.add_at(art.portraits + self._seat, "spin_off_portrait_at")
        if self.beat == _DECIDED:
            self.add_at(art.starts, "spin_off_wheel_at")
            self.add(NOTHING)
        elif self.beat == _SPINNING:
            add_wheel(self, "spin_off_wheel_at", self._game.highest, self._spin, self.progress)
        else:
            spin = self._spin if self.beat == _SPUN else 1
            add_wheel(self, "spin_off_wheel_at", self._game.highest, spin)
        xs = art.line_up[len(self._seated)]
        for index in range(len(xs)):
            seat = self._seated[index]
            spin = self._spins[seat]
            pawns = art.pawns if self._game.state[SEATED] >> seat & 1 else art.moping
            self.add(art.stands + (seat == self._seat), xs[index], art.line_up_y)
            self.add(pawns + seat, xs[index], art.line_up_y)
            self.add(art.scores + spin if spin else NOTHING, xs[index], art.line_up_y)
        self.add_prompt("spin_off_prompt_at")


SCREEN = SpinOffScreen
