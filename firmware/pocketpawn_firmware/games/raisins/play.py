"""The California Raisins on the handheld: spin, look through the moves, choose one."""

from pocketpawn_core.chance import Generator
from pocketpawn_core.game import BUMP, EVENT_SIZE, HOP, ON_STAGE, SEATS, STAGE_TURN
from pocketpawn_core.raisins import LINE, NOTCH, SPIN, STAGE, TRACKS, Raisins
from pocketpawn_core.raisins_bots import Gentle, Racer
from pocketpawn_core.raisins_star import Star

from ...engine.motion import WHOLE
from ...play.choosing import Choosing
from ...play.turns import Play
from ...play.wheel import SPIN_MS
from .beats import BUMPING, PASSING, SINGING, TURNING
from .camera import Camera
from .view import RaisinsView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_core.bots import Bot
    from pocketpawn_core.raisins_bots import LookUp
    from pocketpawn_names import RaisinsArt

    from ...app import App


class RaisinsPlay(Choosing):
    art: "RaisinsArt"
    game: Raisins
    pack = "raisins"
    pieces = TRACKS * SEATS

    def __init__(self, app: "App", first: "int | None") -> None:
        super().__init__(app, first)
        self.notch = 1  # as shown
        self.camera = Camera(self.art)
        self._view = RaisinsView(self)

    def new_game(self) -> Raisins:
        return Raisins(self.art.rules)

    def new_bots(self, generator: "Generator") -> "list[Bot]":
        game, guide = self.game, self._look_up(self.art.guide)
        star = Star(game, generator, self._look_up(self.art.weights), guide)
        return [Gentle(game, generator, guide), Racer(game, generator, guide), star]

    def _look_up(self, start: int) -> "LookUp | None":
        art = self.app.art
        return (lambda at: art.byte(start + at)) if start else None

    def look_at_turn(self) -> None:
        super().look_at_turn()
        self.notch = self.game.state[NOTCH]
        self.drawn = self.game.state[SPIN] or -1

    def aim(self, piece: int, start: int, end: int) -> None:
        self.camera.aim(piece // SEATS, start, end, self.end)

    def aim_at_player(self) -> None:
        """At the raisin that is nearest to the stage."""
        steps = self.game.steps
        track = best = -1
        for other in range(TRACKS):
            space = self.shown[other * SEATS + self.seat]
            if space != STAGE and (track < 0 or steps[space] > steps[best]):
                track = other
                best = space
        self.camera.aim(track, best, best, best)

    def score(self, seat: int) -> int:
        return self.game.on_stage(seat)

    def share(self, seat: int) -> int:
        steps = self.game.steps
        longest = self.art.longest_route
        total = 0
        for track in range(TRACKS):
            space = self.shown[track * SEATS + seat]
            total += longest if space == STAGE else steps[space]
        return total * WHOLE // (TRACKS * longest)

    def reveal(self) -> int:
        self.sound(self.art.spin)
        return SPIN_MS

    def aim_at_preview(self) -> None:
        events = self.preview.events
        if events[0] == HOP:
            self.camera.aim(events[1] // SEATS, events[2], events[3], self.rest(), always=True)

    def rest(self) -> int:
        """Where the previewed move ends, after any instruction."""
        events = self.preview.events
        goes_on = self.preview.events_end > EVENT_SIZE and events[EVENT_SIZE] == HOP
        return events[EVENT_SIZE + 3] if goes_on else events[3]

    def act_out(self) -> None:
        if self.kind == BUMP:
            self.sound(self.art.bump)
            self.animate(BUMPING, 800, RaisinsPlay._land_in_line)
        elif self.kind == ON_STAGE:
            self.sound(self.art.climb)
            self.animate(SINGING, 900, RaisinsPlay._join_stage)
        elif self.kind == STAGE_TURN:
            self.sound(self.art.stage_turns)
            self.animate(TURNING, 900, RaisinsPlay._stop_stage)
        else:
            self.sound(self.art.stuck)
            self.hold(PASSING, 700, Play.next_event)

    def _land_in_line(self) -> None:
        self.shown[self.piece] = LINE
        self.next_event()

    def _join_stage(self) -> None:
        self.shown[self.piece] = STAGE
        self.next_event()

    def _stop_stage(self) -> None:
        self.notch = self.end
        self.next_event()

    def compose(self) -> None:
        self._view.compose()


SCREEN = RaisinsPlay
