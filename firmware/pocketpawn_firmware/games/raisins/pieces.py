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
        self.on_map(0)

    def in_lane(self, lane: int, left: int) -> None:
        """Draw in the close-up from now on."""
        self.close = True
        self._xs = self._art.lane_xs
        self._ys = self._art.lane_ys[lane]
        self._first = 0  # a space is at _xs[_first + space] + _shift, _ys[_first + space]
        self._shift = -left

    def on_map(self, track: int) -> None:
        """Draw on this track of the map from now on."""
        self.close = False
        self._xs = self._art.map_xs
        self._ys = self._art.map_ys
        self._first = track * len(self._art.lane_xs)
        self._shift = 0

    def raisin(self, piece: int, dancing: bool = False) -> int:
        """Each player's lead singer is on a different track."""
        seat = piece % SEATS
        lead = piece // SEATS == seat
        first = self._art.raisins if self.close else self._art.small_raisins
        return first + seat + SEATS * (lead + 2 * (dancing and self.close))

    def add_on(self, picture: int, space: int, lift: int = 0) -> None:
        at = self._first + space
        self._screen.add(picture, self._xs[at] + self._shift, self._ys[at] - lift)

    def add_track(self, track: int) -> None:
        screen = self._screen
        beat = screen.beat
        acting = beat in (COUNTING, HOPPING, BUMPING, SINGING)
        actor = screen.piece if acting and screen.piece // SEATS == track else -1
        conga = self._art.conga if self.close else self._art.map_congas[track]
        for turn in range(1, SEATS + 1):  # the player's own leads the line, and is drawn on top
            seat = (screen.seat + turn) % SEATS
            piece = track * SEATS + seat
            space = screen.shown[piece]
            if not screen.seats[seat] & WHO:
                continue
            if piece == actor or space == STAGE or not self._ys[self._first + space]:
                screen.add(NOTHING)
            elif space == LINE:
                behind = 0
                for later in range(turn + 1, SEATS + 1):
                    other = (screen.seat + later) % SEATS
                    if screen.seats[other] & WHO and screen.shown[track * SEATS + other] == LINE:
                        behind += 1
                x = self._xs[self._first] + self._shift + behind * conga[0]
                screen.add(self.raisin(piece), x, self._ys[self._first] + behind * conga[1])
            else:
                self.add_on(self.raisin(piece), space)
        if actor >= 0:
            self._add_actor(actor)

    def _add_actor(self, piece: int) -> None:
        screen = self._screen
        progress = screen.progress
        height = self._art.hop_height // (1 if self.close else 3)
        start = self._first + screen.space
        end = self._first + screen.ahead
        lift = arc(height, progress)
        if screen.kind == BUMP:
            end = self._first + LINE
            lift = arc(2 * height, progress)
        elif screen.kind == ON_STAGE:
            lift = bounce(2 * height, progress)
        x = between(self._xs[start], self._xs[end], progress) + self._shift
        y = between(self._ys[start], self._ys[end], progress)
        screen.add(self.raisin(piece, progress > 0), x, y - lift)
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
        self.add_on(self._art.rings + self.close, space)
        while space != events[3]:
            space = self._screen.game.next_space(space, events[3])
            self.add_on(self._art.footprints + self.close, space)

    def add_landing(self) -> None:
        screen = self._screen
        preview = screen.preview
        bumps = preview.events[preview.events_end - EVENT_SIZE] == BUMP
        self.add_on(self._art.landings + self.close, screen.rest())
        self.add_on((self._art.bumps if bumps else self._art.ghosts) + self.close, screen.rest())
