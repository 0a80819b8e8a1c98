"""Candy Land on the handheld."""

from pocketpawn_core.candy import COLOURS, LOSE_A_TURN, NO_PENALTY, PICTURE, CandyLand
from pocketpawn_core.game import CLIMB, FLY, FREED, PASSED, SLIDE

from ...engine.art import NOTHING
from ...engine.buttons import NEXT, PREVIOUS, A, B
from ...engine.seats import FINDING
from ...play.beats import ARRIVING, DRAWING, LOOKING_BACK, OWN_BEATS, RESTING
from ...play.race import Race
from ...play.turns import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import CandyArt

    from ...app import App

TELLING = OWN_BEATS  # the story
SEEKING = OWN_BEATS + 1  # the player points at spaces, to find the card's


class CandyPlay(Race):
    art: "CandyArt"
    game: CandyLand
    pack = "candy"

    def __init__(self, app: "App", first: "int | None") -> None:
        super().__init__(app, first)
        self._penalty = NO_PENALTY  # as the player has seen it so far
        self.page = -1  # of the story
        self.guess = 0  # the space that the player points at
        self._missed = False

    def new_game(self) -> CandyLand:
        return CandyLand(self.art.rules)

    def introduce(self) -> None:
        self.page += 1
        if self.page < self.art.story_pages:
            self.sound(self.art.drawn)
            self.hold(TELLING, 3200, CandyPlay.introduce)
        else:
            self.begin_turn()

    def begin_hops(self) -> None:
        if self.seats[self.seat] & FINDING and not self.is_computer():
            self._missed = False
            self._point_at(self.start + 1)
        else:
            super().begin_hops()

    def _point_at(self, space: int) -> None:
        self.guess = max(self.start + 1, min(space, self.end + COLOURS, self.game.last))
        self.aim(self.seat, self.guess, self.guess)
        self.on_map = False
        self.wait(SEEKING)

    def _try_guess(self) -> None:
        self._missed = self.guess != self.end
        self.sound(self.art.nudge if self._missed else self.art.freed)
        if self._missed:  # the hand moves a step the right way, so that A alone gets there
            self._point_at(self.guess + (1 if self.guess < self.end else -1))
        else:
            super().begin_hops()

    def press(self, button: int) -> None:
        if self.beat == TELLING and button & (A | B):
            self.page = self.page if button == A else self.art.story_pages
            self.introduce()
        elif self.beat == SEEKING and button == A:
            self._try_guess()
        elif self.beat == SEEKING and button & (PREVIOUS | NEXT):
            self.sound(self.art.tick)
            self._point_at(self.guess + (1 if button == NEXT else -1))
        else:
            super().press(button)

    def resume(self) -> None:
        if self.beat == SEEKING:
            self.counting = self.player_counts()
            self.begin_hops()
        else:
            super().resume()

    def look_at_turn(self) -> None:
        super().look_at_turn()
        self._penalty = self.game.penalty(self.seat)

    def reveal(self) -> int:
        self.on_map = False
        self.sound(self.art.flip)
        return 330

    def act_out(self) -> None:
        kind = self.kind
        if kind in (FLY, CLIMB, SLIDE):
            self.leave(300)
        elif kind == FREED:
            self._penalty = NO_PENALTY
            self.sound(self.art.freed)
            self.end = self.start + 1  # so that the piece cheers
            self.animate(ARRIVING, 500, Play.next_event)
        else:
            if kind != PASSED:
                self._penalty = self.game.penalty(self.seat)
            self.shake()

    def compose_close_up(self) -> None:
        art = self.art
        if self.beat == TELLING:
            self.add(art.story + self.page)
            self.add(art.story_words + self.page)
            return
        super().compose_close_up()
        if self.beat == SEEKING:
            x = art.lane_xs[self.guess - self.left]
            self.add(art.pointer, x, 0)
            if self._missed:  # back, here or on
                way = (self.end >= self.guess) + (self.end > self.guess)
                self.add(art.nudges + way, x, 0)
                self.add(art.sought + self.drawn % COLOURS, x, 0)

    def add_drawn(self) -> None:
        art = self.art
        if self.beat == DRAWING:
            self.add_at(art.flips + (self.progress * art.flip_steps >> 8), art.drawn_at)
        elif self.kind == FLY and self.drawn >= PICTURE and self.beat in (ARRIVING, RESTING):
            self.add_at(art.greetings + self.drawn - PICTURE, art.drawn_at)
        else:
            self.add_at(art.card_back if self.drawn < 0 else art.cards + self.drawn, art.drawn_at)
        self.add(NOTHING)

    def bubble(self) -> int:
        if self._penalty == NO_PENALTY or self.beat == LOOKING_BACK:
            return NOTHING
        return self.art.bubbles + (COLOURS if self._penalty == LOSE_A_TURN else self._penalty)


SCREEN = CandyPlay
