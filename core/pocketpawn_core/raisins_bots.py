"""The Raisins' computer players that need no training."""

from .bots import Bot
from .game import BUMP, EVENT_SIZE, SEATED, SEATS, STAGE_TURN
from .raisins import NOTCH, STAGE, TRACKS, Raisins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Generator

_OPEN_GATE = 5
_ON_STAGE = 20
# Gentle's preferences outweigh any sum, and the first outweighs the second.
_GETS_AHEAD = 1 << 20
_IS_KIND = 1 << 19


class Racer(Bot):
    """Thinks only of how far its own raisins have come."""

    game: Raisins
    trial: Raisins

    def __init__(self, game: Raisins, generator: "Generator") -> None:
        super().__init__(game, generator)
        self._stage_worth = 2 * (max(game.steps) - 1) + _ON_STAGE
        self._gates_of = bytearray(len(game.before))  # a mask of gates, for each space on an arm
        for space in range(len(game.before)):
            for gate in range(len(game.gates)):
                if game.leads_to(space, game.gates[gate]):
                    self._gates_of[space] |= 1 << gate
            if self._gates_of[space] == (1 << len(game.gates)) - 1:
                self._gates_of[space] = 0  # the trunk

    def weigh(self, action: int) -> int:
        self.try_out(action)
        return self.progress(self.trial, self.game.player())

    def progress(self, game: Raisins, seat: int) -> int:
        total = 0
        for track in range(TRACKS):
            space = game.place(track * SEATS + seat)
            if space == STAGE:
                total += self._stage_worth
            else:
                total += 2 * game.steps[space]
                if self.faces_open_gate(game, track, seat):
                    total += _OPEN_GATE
        return total

    def faces_open_gate(self, game: Raisins, track: int, seat: int) -> bool:
        space = game.place(track * SEATS + seat)
        if space == STAGE or not self._gates_of[space]:
            return False
        for gate in range(len(game.gates)):
            ahead = self._gates_of[space] >> gate & 1
            if ahead and game.facing(game.state[NOTCH], track, gate) == seat:
                return True
        return False


class Gentle(Racer):
    """Gets ahead, at nobody's cost if it can."""

    def __init__(self, game: Raisins, generator: "Generator") -> None:
        super().__init__(game, generator)
        self._progress = 0  # made here, since a new attribute can allocate

    def begin(self) -> None:
        super().begin()
        self._progress = self.progress(self.game, self.game.player())

    def weigh(self, action: int) -> int:
        worth = super().weigh(action)
        if worth > self._progress:
            worth += _GETS_AHEAD
        return worth if self._hurts(self.trial) else worth + _IS_KIND

    def _hurts(self, after: Raisins) -> bool:
        for event in range(after.events_end // EVENT_SIZE):
            if after.events[event * EVENT_SIZE] == BUMP:
                return True
        if after.events[0] != STAGE_TURN:
            return False
        game = self.game
        for piece in range(TRACKS * SEATS):
            track = piece // SEATS
            seat = piece % SEATS
            if (
                seat != game.player()
                and game.state[SEATED] >> seat & 1
                and self.faces_open_gate(game, track, seat)
                and not self.faces_open_gate(after, track, seat)
            ):
                return True
        return False
