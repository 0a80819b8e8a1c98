"""Someone has won."""

from pocketpawn_core.game import SEATS

from ..engine.art import NOTHING
from ..engine.buttons import MENU, A, B
from ..engine.motion import WHOLE, arc
from ..engine.screen import Screen
from ..engine.seats import WHO
from ..screens import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import ShellArt

    from ..app import App


class Party(Screen):
    art: "ShellArt"
    pack = "shell"

    def __init__(self, app: "App", winner: int) -> None:
        super().__init__(app)
        self._winner = winner
        seats = app.settings.seats()
        self._seated = [seat for seat in range(SEATS) if seats[seat] & WHO]

    def begin(self) -> None:
        self.app.port.tidy()
        self.sound(self.art.win)
        self.animate(0, 3200, Party._finish, can_hurry=False)

    def _finish(self) -> None:
        self.wait(0, calm=True)

    def press(self, button: int) -> None:
        if self.waiting() and button == A:
            self.app.go(self.app.game["who_starts"])
        elif self.waiting() and button & (B | MENU):
            self.app.go(HOME, True)

    def compose(self) -> None:
        art = self.art
        progress = self.progress
        self.add(art.party)
        self.add(art.winners + self._winner)
        xs = art.line_up[len(self._seated)]
        for index in range(len(xs)):
            seat = self._seated[index]
            lift = arc(art.hop_height, 6 * progress % WHOLE) if seat == self._winner else 0
            self.add(art.cheering + seat, xs[index], art.party_y - lift)
        confetti = art.confetti_at  # x, where in its fall it starts, and how far all fall
        for index in range(len(confetti)):
            bit = confetti[index]
            fallen = (3 * progress + bit[1]) % WHOLE
            self.add(art.confetti + index, bit[0], bit[2] * fallen >> 8)
        self.add(art.party_hints if self.waiting() else NOTHING)
        self.add_prompt(art.party_prompt_at)


SCREEN = Party
