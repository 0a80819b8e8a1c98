"""Chutes and Ladders.

Rulings:
- Everyone spins for first player, and those tied for highest spin again.
- A spin that would pass the last square does not move the piece. For a little kid it wins.

docs/rules.md has the house rules.
"""

from .chance import Spinner
from .dice import TwoDice, higher_die, lower_die, throws_up_to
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
    from typing import NotRequired, TypedDict

    from .chance import Generator

    class Rules(TypedDict):
        """A board file, checked and reduced to numbers."""

        last: int
        spinner: int
        jumps: list[list[int]]  # each one's start and end
        # House rules, each given only if it is not the usual one.
        finish: NotRequired[str]  # "exact", "bounce" or "reach"
        dice: NotRequired[int]
        again: "NotRequired[list[int] | str]"  # totals, or "doubles"
        enter: NotRequired[list[int]]
        start: NotRequired[int]
        chain: NotRequired[bool]


class _SpinnerGame(Game):
    """A game in which every action is a spin."""

    def __init__(self, highest: int, dice: int, most_events: int) -> None:
        super().__init__(
            PLACES + SEATS, highest if dice == 1 else throws_up_to(highest), most_events
        )
        self.highest = highest
        self.dice = dice

    def new_chance(self, generator: "Generator") -> Spinner:
        return (Spinner if self.dice == 1 else TwoDice)(generator, self.highest)

    def legal_actions(self) -> int:
        return self._list_numbers(len(self.actions))

    def _allows(self, action: int) -> bool:
        return 1 <= action <= len(self.actions)


class ChutesAndLadders(_SpinnerGame):
    def __init__(self, rules: "Rules") -> None:
        super().__init__(rules["spinner"], rules.get("dice", 1), len(rules["jumps"]) + 3)
        self.last = rules["last"]
        self._finish = rules.get("finish", "exact")
        self._again = rules.get("again", [])
        self._enter = rules.get("enter", [])
        self._start = rules.get("start", 0)
        self._chain = rules.get("chain", True)
        self._jumps = bytearray(self.last + 1)
        for start, end in rules["jumps"]:
            self._jumps[start] = end

    def total(self, throw: int) -> int:
        return throw if self.dice == 1 else higher_die(throw) + lower_die(throw)

    def goes_again(self, throw: int) -> bool:
        if isinstance(self._again, str):
            return higher_die(throw) == lower_die(throw)
        return self.total(throw) in self._again

    def waits_to_enter(self, seat: int) -> bool:
        return bool(self._enter) and self.place(seat) == self._start

    def next_space(self, space: int, goal: int) -> int:
        return space + 1 if goal > space else space - 1

    def _set_up(self, exact: int, opening: int) -> None:
        for seat in range(SEATS):
            if self.state[SEATED] >> seat & 1:
                self.state[PLACES + seat] = self._start

    def _is_possible(self, seats: int) -> bool:
        for seat in range(SEATS):
            square = self.place(seat)
            if square >= self.last or (square and not seats >> seat & 1):
                return False
            if self._chain and self._jumps[square] and square != self._start:
                return False
        return True

    def _play(self, action: int) -> None:
        state = self.state
        seat = state[TURN]
        start = state[PLACES + seat]
        total = self.total(action)
        beyond = start + total - self.last
        if beyond > 0 and (self._finish == "reach" or state[KIDS] >> seat & 1):
            beyond = 0
        if (beyond > 0 and self._finish == "exact") or (
            self.waits_to_enter(seat) and total not in self._enter
        ):
            self._tell(STAY, seat, start, start)
        else:
            self._tell(HOP, seat, start, min(start + total, self.last))
            if beyond > 0:
                self._tell(HOP, seat, self.last, self.last - beyond)
            state[PLACES + seat] = self._jump(seat, self.last - abs(beyond))
        won = state[PLACES + seat] == self.last
        if won or not self.goes_again(action):
            self._end_turn(won)

    def _jump(self, seat: int, square: int) -> int:
        """Take any ladder or chute from there, and return where that ends."""
        while end := self._jumps[square]:
            self._tell(CLIMB if end > square else SLIDE, seat, square, end)
            square = end
            if not self._chain:
                break
        return square


class SpinOff(_SpinnerGame):
    """The spin for first player. A seat's place is its spin in this round, or 0 before it."""

    def __init__(self, highest: int) -> None:
        super().__init__(highest, 1, 1)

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
