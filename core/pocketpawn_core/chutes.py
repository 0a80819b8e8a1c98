"""Chutes and Ladders.

Rulings:
- Everyone spins for first player, and those tied for highest spin again.
- A spin that would pass the last square does not move the piece. For a little kid it wins.
"""

from .chance import Spinner
from .game import (
    CLIMB,
    HOP,
    KIDS,
    PLACES,
    SEATED,
    SEATS,
    SLIDE,
    STAY,
    TURN,
    Game,
    seat_after,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .chance import Generator

    class Rules(TypedDict):
        """A board file, checked and reduced to numbers."""

        last: int
        spinner: int
        jumps: list[list[int]]  # each one's start and end


class _SpinnerGame(Game):
    """A game in which every action is a spin."""

    def __init__(self, highest: int, most_events: int) -> None:
        super().__init__(PLACES + SEATS, highest, most_events)
        self.highest = highest

    def new_chance(self, generator: "Generator") -> Spinner:
        return Spinner(generator, self.highest)

    def legal_actions(self) -> int:
        return self._list_numbers(self.highest)

    def _allows(self, action: int) -> bool:
        return 1 <= action <= self.highest


class ChutesAndLadders(_SpinnerGame):
    def __init__(self, rules: "Rules") -> None:
        super().__init__(rules["spinner"], len(rules["jumps"]) + 2)
        self.last = rules["last"]
        self._jumps = bytearray(self.last + 1)
        for start, end in rules["jumps"]:
            self._jumps[start] = end

    def _is_possible(self, seats: int) -> bool:
        return self._are_on_the_way(seats, self._jumps)

    def _play(self, action: int) -> None:
        state = self.state
        seat = state[TURN]
        start = state[PLACES + seat]
        end = start + action
        if end > self.last and not state[KIDS] >> seat & 1:
            self._tell(STAY, seat, start, start)
            self._end_turn(False)
            return
        end = min(end, self.last)
        self._tell(HOP, seat, start, end)
        while self._jumps[end]:
            start = end
            end = self._jumps[start]
            self._tell(CLIMB if end > start else SLIDE, seat, start, end)
        state[PLACES + seat] = end
        self._end_turn(end == self.last)


class SpinOff(_SpinnerGame):
    """The spin for first player. A seat's place is its spin in this round, or 0 before it."""

    def __init__(self, highest: int) -> None:
        super().__init__(highest, 1)

    def _set_up(self, exact: int, opening: int) -> None:
        self.state[KIDS] = 0  # they spin like anyone, and may drop out

    def _is_possible(self, seats: int) -> bool:
        for seat in range(SEATS):
            if self.place(seat) > (self.highest if seats >> seat & 1 else 0):
                return False
        return True

    def _play(self, action: int) -> None:
        state = self.state
        state[PLACES + state[TURN]] = action
        following = seat_after(state[TURN], state[SEATED])
        if not state[PLACES + following]:
            state[TURN] = following
            return
        best = leaders = 0
        for seat in range(SEATS):
            spin = state[PLACES + seat]
            state[PLACES + seat] = 0
            if spin > best:
                best = spin
                leaders = 0
            if spin == best:
                leaders |= 1 << seat
        state[SEATED] = leaders
        state[TURN] = seat_after(SEATS - 1, leaders)
        if leaders == 1 << state[TURN]:
            self._end_turn(True)
