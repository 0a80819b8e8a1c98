"""Chutes and Ladders on the handheld."""

from pocketpawn_core.chutes import ChutesAndLadders
from pocketpawn_core.game import CLIMB, SLIDE, STAY

from ..art import NOTHING
from .beats import ARRIVING, DRAWING, LEAVING, RESTING
from .race import Race
from .wheel import SPIN_MS, add_wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Chutes(Race):
    game: ChutesAndLadders

    def __init__(self, app: "App", first: "int | None") -> None:
        app.open_game(False)
        super().__init__(app, ChutesAndLadders(app.art.index.rules), first)

    def reveal(self) -> int:
        self.on_map = False
        self.sound("spin")
        return SPIN_MS

    def act_out(self) -> None:
        if self.kind == STAY:
            self.shake()
        else:
            self.sound("freed" if self.kind == CLIMB else "stuck")
            self.leave(1300)

    def add_drawn(self) -> None:
        art = self.art
        beat = self.beat
        if self.drawn < 0:
            add_wheel(self, "drawn_at", self.game.highest, 1)
        elif beat == DRAWING:
            add_wheel(self, "drawn_at", self.game.highest, self.drawn, self.progress)
        elif LEAVING <= beat <= ARRIVING or (beat == RESTING and CLIMB <= self.kind <= SLIDE):
            story = art.stories + 2 * art.way_starts.index(self.start)
            self.add_at(story + (beat != LEAVING), "drawn_at")  # the deed, then what came of it
            self.add(NOTHING)
        else:
            self.add_at(art.numbers + self.drawn, "drawn_at")
            self.add(NOTHING)


SCREEN = Chutes
