"""Chutes and Ladders on the handheld."""

from pocketpawn_core.chutes import ChutesAndLadders
from pocketpawn_core.game import CLIMB, SLIDE, STAY

from ...engine.art import NOTHING
from ...play.beats import ARRIVING, DRAWING, HOPPING, LEAVING, RESTING
from ...play.race import Race
from ...play.wheel import SPIN_MS, add_wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import ChutesArt


class ChutesPlay(Race):
    art: "ChutesArt"
    game: ChutesAndLadders
    pack = "chutes"

    def new_game(self) -> ChutesAndLadders:
        return ChutesAndLadders(self.art.rules)

    def reveal(self) -> int:
        self.on_map = False
        self.sound(self.art.spin)
        return SPIN_MS

    def count(self) -> int:
        """The square's own number: counting on from where one stands is what teaches numbers."""
        return self.ahead if self.beat == HOPPING else self.space

    def act_out(self) -> None:
        if self.kind == STAY:
            self.shake()
        else:
            self.sound(self.art.freed if self.kind == CLIMB else self.art.stuck)
            self.leave(1300)

    def add_drawn(self) -> None:
        art = self.art
        beat = self.beat
        if self.drawn < 0:
            add_wheel(self, art.wheel, 1)
        elif beat == DRAWING:
            add_wheel(self, art.wheel, self.drawn, self.progress)
        elif beat in (LEAVING, ARRIVING) or (beat == RESTING and self.kind in (CLIMB, SLIDE)):
            story = art.stories + 2 * art.way_starts.index(self.start)
            self.add_at(story + (beat != LEAVING), art.drawn_at)  # the deed, then what came of it
            self.add(NOTHING)
        else:
            self.add_at(art.numbers + self.drawn, art.drawn_at)
            self.add(NOTHING)


SCREEN = ChutesPlay
