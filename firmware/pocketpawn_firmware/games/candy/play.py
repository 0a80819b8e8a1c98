"""Candy Land on the handheld."""

from pocketpawn_core.candy import COLOURS, LOSE_A_TURN, NO_PENALTY, CandyLand
from pocketpawn_core.game import CLIMB, FLY, FREED, PASSED, SLIDE

from ...engine.art import NOTHING
from ...play.beats import ARRIVING, DRAWING
from ...play.race import Race
from ...play.turns import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import CandyArt

    from ...app import App


class CandyPlay(Race):
    art: "CandyArt"
    game: CandyLand
    pack = "candy"

    def __init__(self, app: "App", first: "int | None") -> None:
        super().__init__(app, first)
        self._penalty = NO_PENALTY  # as the player has seen it so far

    def new_game(self) -> CandyLand:
        return CandyLand(self.art.rules)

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

    def add_drawn(self) -> None:
        art = self.art
        if self.beat == DRAWING:
            self.add_at(art.flips + (self.progress * art.flip_steps >> 8), art.drawn_at)
        else:
            self.add_at(art.card_back if self.drawn < 0 else art.cards + self.drawn, art.drawn_at)
        self.add(NOTHING)

    def bubble(self) -> int:
        if self._penalty == NO_PENALTY:
            return NOTHING
        return self.art.bubbles + (COLOURS if self._penalty == LOSE_A_TURN else self._penalty)


SCREEN = CandyPlay
