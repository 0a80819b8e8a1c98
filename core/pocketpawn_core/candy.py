"""Candy Land.

Rulings:
- A stuck player draws a card each turn. A single or double of the space's colour frees the
  player and is the move; a picture card is not.
- Reaching the last space wins, and so does a colour card with too few such spaces left.
- Shortcuts are always taken.
- A turn lost to licorice draws no card: its only action is PASS.
- A little kid ignores picture cards that lead back, and no penalty holds one.
"""

from .chance import Deck
from .game import (
    CLIMB,
    FLY,
    FREED,
    HOP,
    KIDS,
    NOBODY,
    PASS,
    PASSED,
    PLACES,
    SEATS,
    SLIDE,
    STAY,
    STUCK,
    TURN,
    WINNER,
    Game,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .chance import Generator

    class Rules(TypedDict):
        """A board file, checked and reduced to numbers."""

        colours: list[int]  # of each space from the start; COLOURS or more for none
        pictures: list[int]  # the space of each
        cards: list[int]  # how many there are of each
        jumps: list[list[int]]  # each one's start and end
        penalties: list[list[int]]  # each one's space, and what frees the player


# A card is a colour, DOUBLE + a colour, or PICTURE + the picture's number.
COLOURS = 6  # red, purple, yellow, blue, orange, green
DOUBLE = COLOURS
PICTURE = 2 * COLOURS

# A penalty is the colour that frees the player, or one of these.
LOSE_A_TURN = 254
NO_PENALTY = 255

_RESTING = PLACES + SEATS  # the seats that lose their next turn


class CandyLand(Game):
    def __init__(self, rules: "Rules") -> None:
        self.cards = bytes(rules["cards"])
        super().__init__(_RESTING + 1, len(self.cards), len(rules["jumps"]) + 4)
        colours = rules["colours"]
        self.last = last = len(colours) - 1
        self._pictures = bytes(rules["pictures"])
        self._jumps = bytearray(last + 1)
        for start, end in rules["jumps"]:
            self._jumps[start] = end
        self._penalties = bytearray([NO_PENALTY] * (last + 1))
        for space, penalty in rules["penalties"]:
            self._penalties[space] = penalty
        self._next = bytearray((last + 1) * COLOURS)  # by space and colour
        for colour in range(COLOURS):
            found = last
            for space in range(last, -1, -1):
                self._next[space * COLOURS + colour] = found
                if colours[space] == colour:
                    found = space

    def new_chance(self, generator: "Generator") -> Deck:
        return Deck(generator, self.cards)

    def penalty(self, seat: int) -> int:
        """What holds this player now: a colour to draw, LOSE_A_TURN or NO_PENALTY."""
        state = self.state
        penalty = self._penalties[state[PLACES + seat]]
        if penalty == LOSE_A_TURN:
            return penalty if state[_RESTING] >> seat & 1 else NO_PENALTY
        return NO_PENALTY if state[KIDS] >> seat & 1 else penalty

    def waits_for_chance(self) -> bool:
        return not self.state[_RESTING] >> self.state[TURN] & 1

    def legal_actions(self) -> int:
        if self.state[WINNER] != NOBODY:
            return 0
        if not self.waits_for_chance():
            self.actions[0] = PASS
            return 1
        count = 0
        for card in range(len(self.cards)):
            if self.cards[card]:
                self.actions[count] = card
                count += 1
        return count

    def _is_possible(self, seats: int) -> bool:
        return not self.state[_RESTING] & ~seats and self._are_on_the_way(seats, self._jumps)

    def _allows(self, action: int) -> bool:
        if self.waits_for_chance():
            return 0 <= action < len(self.cards) and self.cards[action] > 0
        return action == PASS

    def _play(self, action: int) -> None:
        state = self.state
        seat = state[TURN]
        start = state[PLACES + seat]
        held = self._penalties[start] != NO_PENALTY and self.penalty(seat) < COLOURS
        if action == PASS:
            state[_RESTING] ^= 1 << seat
            self._tell(PASSED, seat, start, start)
        elif held and (action >= PICTURE or action % COLOURS != self._penalties[start]):
            self._tell(STUCK, seat, start, start)
        elif action >= PICTURE:
            end = self._pictures[action - PICTURE]
            if end == start or (end < start and state[KIDS] >> seat & 1):
                self._tell(STAY, seat, start, start)
            else:
                self._move(FLY, seat, start, end)
        else:
            if held:
                self._tell(FREED, seat, start, start)
            colour = action % COLOURS
            end = self._next[start * COLOURS + colour]
            if action >= DOUBLE:
                end = self._next[end * COLOURS + colour]
            self._move(HOP, seat, start, end)
        self._end_turn(state[PLACES + seat] == self.last)

    def _move(self, kind: int, seat: int, start: int, end: int) -> None:
        self._tell(kind, seat, start, end)
        while self._jumps[end]:
            start = end
            end = self._jumps[start]
            self._tell(CLIMB if end > start else SLIDE, seat, start, end)
        state = self.state
        state[PLACES + seat] = end
        if self._penalties[end] != NO_PENALTY and not state[KIDS] >> seat & 1:
            if self._penalties[end] == LOSE_A_TURN:
                state[_RESTING] |= 1 << seat
            self._tell(STUCK, seat, end, end)
