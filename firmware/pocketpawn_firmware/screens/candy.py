"""Candy Land on the handheld."""

from pocketpawn_core.candy import COLOURS, LOSE_A_TURN, NO_PENALTY, CandyLand
from pocketpawn_core.game import CLIMB, FLY, FREED, PASSED, SLIDE

from ..art import NOTHING
from .beats import ARRIVING, DRAWING
from .play import Play
from .race import Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Candy(Race):
    game: CandyLand

    def __init__(self, app: "App", first: "int | None") -> None:
        app.open_game(False)
        self._penalty = NO_PENALTY  # as the player has seen it so far
        super().__init__(app, CandyLand(app.art.index.rules), first)

    def look_at_turn(self) -> None:
        super().look_at_turn()
        self._penalty = self.game.penalty(self.seat)

    def reveal(self) -> int:
        self.on_map = False
        self.sound("flip")
        return 330

    def act_out(self) -> None:
        kind = self.kind
        if kind == FLY or CLIMB <= kind <= SLIDE:
            self.leave(300)
        elif kind == FREED:
            self._penalty = NO_PENALTY
            self.sound("freed")
            self.end = self.start + 1  # so that the piece cheers
            self.animate(ARRIVING, 500, Play.next_event)
        else:
            if kind != PASSED:
                self._penalty = self.game.penalty(self.seat)
            self.shake()

    def add_drawn(self) -> None:
        art = self.art
        if self.beat == DRAWING:
            self.add_at(art.flips + (self.progress * art.flip_steps >> 8), "drawn_at")
        else:
            self.add_at(art.card_back if self.drawn < 0 else art.cards + self.drawn, "drawn_at")
        self.add(NOTHING)

    def wish(self) -> int:
        if self._penalty == NO_PENALTY:
            return NOTHING
        wish: int = self.art.wishes + (COLOURS if self._penalty == LOSE_A_TURN else self._penalty)
        return wish


SCREEN = Candy
