"""Puts the raisins, and the marks of a previewed move, on a track's spaces."""

from pocketpawn_core.game import BUMP, EVENT_SIZE, ON_STAGE, SEATS
from pocketpawn_core.raisins import LINE, STAGE

from ...engine.art import NOTHING
from ...engine.motion import WHOLE, arc, between, bounce
from ...engine.seats import WHO
from ...play.beats import COUNTING, HOPPING
from .beats import BUMPING, SINGING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import RaisinsPlay


class Pieces:
    def __init__(self, screen: "RaisinsPlay") -> None:
        self._screen = screen
        self._art = screen.art
        self.in_lane(0)

    def in_street(self, street: int, left: int) -> None:
        """Draw in the close-up from now on."""
        self.close = True
        self._raisins = self._art.raisins
        self._xs = self._art.street_xs
        self._ys = self._art.street_ys[street]
        self._line = self._art.street_line
        self._dx = -left  # a space is at _xs[space] + _dx, _ys[space] + _dy
        self._dy = 0

    def in_lane(self, track: int) -> None:
        """Draw in this track's lane from now on."""
        self.close = False
        self._raisins = self._art.small_raisins
        self._xs = self._art.lane_xs
        self._ys = self._art.lane_ys
        self._line = self._art.lane_line
        self._dx = 0
        self._dy = track * self._art.lane_pitch

    def add_on(self, picture: int, space: int) -> None:
        self._screen.add(picture, self._xs[space] + self._dx, self._ys[space] + self._dy)

    def add_track(self, track: int) -> None:
        """This runs four times a frame, so it makes no call that it can do without."""
        screen = self._screen
        shown = screen.shown
        seats = screen.seats
        first = track * SEATS
        acting = screen.beat in (COUNTING, HOPPING, BUMPING, SINGING)
        actor = screen.piece if acting and screen.piece // SEATS == track else -1
        behind = 0
        for seat in range(SEATS):
            if shown[first + seat] == LINE and seats[seat] & WHO:
                behind += 1
        for turn in range(1, SEATS + 1):  # the player's own leads the line, and is drawn on top
            seat = (screen.seat + turn) % SEATS
            if not seats[seat] & WHO:
                continue
            space = shown[first + seat]
            x = y = 0
            if space == LINE:
                behind -= 1
                x, y = self._line[behind]
            elif space != STAGE:
                x = self._xs[space]
                y = self._ys[space]  # or 0, on an arm that is out of view
            raisin = self._raisins + seat + (SEATS if seat == track else 0)  # that is a lead singer
            screen.add(
                raisin if y and first + seat != actor else NOTHING, x + self._dx, y + self._dy
            )
        if actor >= 0:
            self._add_actor(actor)

    def _add_actor(self, piece: int) -> None:
        screen = self._screen
        progress = screen.progress
        height = self._art.hop_height // (1 if self.close else 3)
        start = screen.space
        end = screen.ahead
        lift = arc(height, progress)
        if screen.kind == BUMP:
            end = LINE
            lift = arc(2 * height, progress)
        elif screen.kind == ON_STAGE:
            lift = bounce(2 * height, progress)
        x = between(self._xs[start], self._xs[end], progress) + self._dx
        y = between(self._ys[start], self._ys[end], progress) + self._dy
        kind = (piece // SEATS == piece % SEATS) + (2 if progress and self.close else 0)  # dancing
        screen.add(self._raisins + SEATS * kind + piece % SEATS, x, y - lift)
        if screen.kind == BUMP:
            pow_ = self._art.bumps + self.close
            self.add_on(pow_ if progress < WHOLE // 2 else NOTHING, screen.start)
        elif self.close and screen.kind == ON_STAGE:
            screen.add(self._art.notes, x, y)
        elif self.close:
            screen.add_count(x, y)

    def add_trail(self) -> None:
        """Ring the raisin that would move, and mark the spaces of its count."""
        events = self._screen.preview.events
        space = events[2]
        if space == LINE:
            spot = self._line[0]
            self._screen.add(self._art.rings + self.close, spot[0] + self._dx, spot[1] + self._dy)
        else:
            self.add_on(self._art.rings + self.close, space)
        while space != events[3]:
            space = self._screen.game.next_space(space, events[3])
            self.add_on(self._art.footprints + self.close, space)

    def add_landing(self) -> None:
        screen = self._screen
        preview = screen.preview
        bumps = preview.events[preview.events_end - EVENT_SIZE] == BUMP
        self.add_on(self._art.landings + self.close, screen.landing())
        self.add_on((self._art.bumps if bumps else self._art.ghosts) + self.close, screen.landing())
