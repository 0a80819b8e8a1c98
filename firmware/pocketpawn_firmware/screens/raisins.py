"""The California Raisins on the handheld: spin, look through the moves, choose one."""

from pocketpawn_core.bots import Gentle, Racer
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import BUMP, EVENT_SIZE, HOP, ON_STAGE, SEATS, STAGE_TURN
from pocketpawn_core.raisins import LINE, NOTCH, SPIN, STAGE, TRACKS, Raisins
from pocketpawn_core.star import Star

from ..buttons import NEXT, PREVIOUS, A
from ..seats import SKILL_SHIFT
from .beats import BUMPING, CHOOSING, DRAWING, DRAWN, PASSING, SINGING, THINKING, TURNING
from .play import Play
from .raisins_camera import Camera
from .raisins_view import RaisinsView
from .screen import WHOLE
from .wheel import SPIN_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_core.bots import Bot

    from ..app import App


class RaisinsScreen(Play):
    game: Raisins

    def __init__(self, app: "App", first: "int | None") -> None:
        app.open_game(False)
        game = Raisins(app.art.index.rules)
        whim = Generator(app.luck.word())
        table = app.art.index.star_table
        star = Star(game, whim, None if table is None else lambda at: app.art.byte(table + at))
        self._bots: list[Bot] = [Gentle(game, whim), Racer(game, whim), star]
        for bot in self._bots:
            bot.trial = star.trial  # only one thinks at a time
        self._bot = self._bots[0]
        self.thinking = False
        self.moves = self.cursor = 0  # how many are legal, and the one that is previewed
        self.preview = self._bot.trial
        self.notch = 1  # as shown
        self.camera = Camera(app.art.index)
        self._view = RaisinsView(self, app.art.index)
        super().__init__(app, game, TRACKS * SEATS, first)
        self._before_choice = bytearray(self.match.size)
        self.can_take_back = False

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
        return int(total * WHOLE // (TRACKS * longest))

    def reveal(self) -> int:
        self.can_take_back = False
        self.sound("spin")
        self._begin_thinking()  # it goes on once the spinner has stopped
        return SPIN_MS

    def _begin_thinking(self) -> None:
        # For a person, the gentle player suggests the move that is shown first.
        self._bot = self._bots[self.seats[self.seat] >> SKILL_SHIFT if self.is_computer() else 0]
        self._bot.begin()
        self.thinking = True

    def tick(self, elapsed: int) -> None:
        if self.thinking and self.beat != DRAWING:
            self.thinking = not self._bot.think()
        elif self.beat == THINKING:
            self._offer()
        else:
            super().tick(elapsed)

    def choose(self) -> None:
        if self.beat != DRAWN:  # taken back, resumed, or the seat has changed hands
            self._begin_thinking()
        self.hold(THINKING, 1, Play.resume)

    def _offer(self) -> None:
        self.moves = self.game.legal_actions()
        self.cursor = 0
        while self.game.actions[self.cursor] != self._bot.choice:
            self.cursor += 1
        self._look_ahead()
        if self.is_computer():
            self.hold(CHOOSING, 700, RaisinsScreen._commit)
        else:
            self.wait(CHOOSING, calm=True)

    def _look_ahead(self) -> None:
        self.preview = self._bot.try_out(self.game.actions[self.cursor])
        events = self.preview.events
        if events[0] == HOP:
            self.camera.aim(events[1] // SEATS, events[2], events[3], self.rest(), always=True)

    def rest(self) -> int:
        """Where the previewed move ends, after any instruction."""
        events = self.preview.events
        goes_on = self.preview.events_end > EVENT_SIZE and events[EVENT_SIZE] == HOP
        return events[EVENT_SIZE + 3] if goes_on else events[3]

    def _commit(self) -> None:
        self.match.save(self._before_choice)
        self.can_take_back = not self.is_computer()
        self.game.apply(self.game.actions[self.cursor])
        self.act_out_all()

    def press(self, button: int) -> None:
        choosing = self.beat == CHOOSING and not self.is_computer()
        if choosing and button & (PREVIOUS | NEXT):
            self.cursor = (self.cursor + (1 if button == NEXT else -1)) % self.moves
            self._look_ahead()
            self.sound("tick")
            self.wait(CHOOSING)
        elif choosing and button == A and self.waiting():
            self._commit()
        elif button == PREVIOUS and self.can_take_back:
            self.can_take_back = False
            self.match.restore(self._before_choice)
            self.save()
            self.begin_turn()
        else:
            super().press(button)

    def resume(self) -> None:
        if self.beat == CHOOSING:
            self.choose()
        else:
            super().resume()

    def act_out(self) -> None:
        if self.kind == BUMP:
            self.sound("bump")
            self.animate(BUMPING, 800, RaisinsScreen._land_in_line)
        elif self.kind == ON_STAGE:
            self.sound("climb")
            self.animate(SINGING, 900, RaisinsScreen._join_stage)
        elif self.kind == STAGE_TURN:
            self.sound("stage")
            self.animate(TURNING, 900, RaisinsScreen._stop_stage)
        else:
            self.sound("stuck")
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

    def draw(self) -> None:
        self._view.draw()


SCREEN = RaisinsScreen
