"""Draws the Raisins: one track close up, or the whole board round its stage."""

from pocketpawn_core.game import BUMP, EVENT_SIZE, HOP, ON_STAGE, PASSED, SEATS, STAGE_TURN
from pocketpawn_core.raisins import LINE, STAGE, TRACKS

from ..art import NOTHING
from ..seats import WHO
from .play import COUNTING, DRAWING, DRAWN, HOPPING, OWN_BEATS, READY, RESTING
from .screen import WHOLE, arc, between, bounce
from .stage import stage_frame
from .wheel import add_wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketpawn_core.raisins import Raisins

    from .raisins import RaisinsScreen

THINKING = OWN_BEATS
CHOOSING = OWN_BEATS + 1
BUMPING = OWN_BEATS + 2
SINGING = OWN_BEATS + 3
TURNING = OWN_BEATS + 4
PASSING = OWN_BEATS + 5


class RaisinsView:
    def __init__(self, screen: "RaisinsScreen", art: "Any", game: "Raisins") -> None:
        self._screen = screen
        self._art = art
        self._game = game
        # The close-up's camera. A lane shows the trunk and two of its arms.
        self._track = self._lane = self._left = 0
        # The view being drawn: its spaces are at _xs[_first + space] + _shift, _ys[the same].
        self._close = True
        self._xs: list[int] = []
        self._ys: list[int] = []
        self._first = self._shift = 0

    def aim(self, track: int, start: int, end: int, goal: int, always: bool = False) -> None:
        """Show a step from `start` to `end`, and as much as fits of the way on to `goal`."""
        art = self._art
        xs = art.lane_xs
        lanes = art.lane_ys
        furthest = max(start, end, goal)
        if not lanes[self._lane][furthest]:
            self._lane = 0
            while not lanes[self._lane][furthest]:
                self._lane += 1
        margin = art.lane_margin
        room = art.lane_room
        low = min(xs[start], xs[end]) if start and end else margin  # all of the line
        high = max(xs[start], xs[end])
        in_view = self._left + margin <= low and high <= self._left + margin + room
        if always or start == end or track != self._track or not in_view:
            if always:  # of a move too long to show, the end matters most
                left = (min(low, xs[goal]) + max(high, xs[goal]) - room) // 2
                left = max(xs[goal] - room, min(left, xs[goal]))
            else:
                left = low if end > start else high - room if end < start else low - room // 3
            self._left = max(0, min(left - margin, art.lane_slack))
        self._track = track

    def draw(self) -> None:
        screen = self._screen
        beat = screen.beat
        previewed = screen.preview.events[0] if beat == CHOOSING else -1
        on_map = screen.on_map and not DRAWING <= beat <= DRAWN and beat != THINKING
        turned = beat == TURNING or (
            beat == RESTING and screen.kind == STAGE_TURN and screen.drawn > 0
        )
        self._close = not (on_map or turned or previewed == STAGE_TURN)
        if self._close:
            self._draw_close_up(previewed)
        else:
            self._draw_map(previewed)
        art = self._art
        screen.add(art.take_back_hint if screen.can_take_back and beat == READY else NOTHING)
        if beat == CHOOSING and not screen.is_computer():
            screen.add(art.choose_hint)
        screen.add_prompt("prompt_at" if self._close else "map_prompt_at")

    def _draw_close_up(self, previewed: int) -> None:
        screen = self._screen
        art = self._art
        game = self._game
        self._xs = art.lane_xs
        self._ys = art.lane_ys[self._lane]
        self._first = 0
        self._shift = -self._left
        screen.add(art.backdrop)
        screen.add_bar()
        screen.add_at(art.portraits + screen.seat, "portrait_at")
        if screen.drawn < 0:
            add_wheel(screen, "drawn_at", game.highest, 1)
        elif screen.beat == DRAWING:
            add_wheel(screen, "drawn_at", game.highest, screen.drawn, screen.progress)
        else:
            passing = previewed == PASSED or screen.beat == PASSING
            screen.add_at(art.passing if passing else art.numbers + screen.drawn, "drawn_at")
            screen.add(NOTHING)
        screen.add(art.lanes + self._lane, self._shift, 0)
        for gate in range(len(game.gates)):
            space = game.gates[gate]
            if self._ys[space]:
                self._add_on(art.gates + game.facing(screen.notch, self._track, gate), space)
        screen.add(art.street_signs + self._track)
        if previewed == HOP:
            self._add_trail()
        self._add_track(self._track)
        if previewed == HOP:
            self._add_landing()
        screen.add(art.map_hint if screen.waiting() else NOTHING)

    def _draw_map(self, previewed: int) -> None:
        screen = self._screen
        art = self._art
        self._xs = art.map_xs
        self._ys = art.map_ys
        self._shift = 0
        if screen.beat == TURNING:
            frame = stage_frame(art, screen.start, screen.end, screen.progress)
        else:
            notch = screen.drawn if previewed == STAGE_TURN else screen.notch
            frame = stage_frame(art, notch, notch, WHOLE)
        screen.add(art.map)
        screen.add_bar()
        screen.add(art.map_sides + screen.seat)
        screen.add_at(art.stages + frame, "stage_at")
        spots = art.stage_spots[frame]
        for piece in range(TRACKS * SEATS):
            if screen.shown[piece] == STAGE:
                at = 2 * (piece % SEATS)
                huddle = art.stage_huddle[piece // SEATS]
                screen.add(self._raisin(piece), spots[at] + huddle[0], spots[at + 1] + huddle[1])
        for track in range(TRACKS):
            self._first = track * len(self._game.before)
            self._add_track(track)
        if previewed == HOP:
            self._first = screen.preview.events[1] // SEATS * len(self._game.before)
            self._add_trail()
            self._add_landing()
        elif previewed == STAGE_TURN:
            screen.add_at(art.turn_arrows, "stage_at")
        elif previewed == PASSED:
            screen.add_at(art.passing, "stage_at")
        if screen.drawn > 0:
            screen.add_at(art.scores + screen.drawn, "map_spin_at")

    def _raisin(self, piece: int, dancing: bool = False) -> int:
        """Each player's lead singer is on a different track."""
        seat = piece % SEATS
        lead = piece // SEATS == seat
        first: int = self._art.raisins if self._close else self._art.small_raisins
        return first + seat + SEATS * (lead + 2 * (dancing and self._close))

    def _add_on(self, picture: int, space: int, lift: int = 0) -> None:
        at = self._first + space
        self._screen.add(picture, self._xs[at] + self._shift, self._ys[at] - lift)

    def _add_track(self, track: int) -> None:
        screen = self._screen
        beat = screen.beat
        acting = COUNTING <= beat <= HOPPING or BUMPING <= beat <= SINGING
        actor = screen.piece if acting and screen.piece // SEATS == track else -1
        conga = self._art.conga if self._close else self._art.map_congas[track]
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
                screen.add(self._raisin(piece), x, self._ys[self._first] + behind * conga[1])
            else:
                self._add_on(self._raisin(piece), space)
        if actor >= 0:
            self._add_actor(actor)

    def _add_actor(self, piece: int) -> None:
        screen = self._screen
        progress = screen.progress
        height = self._art.hop_height // (1 if self._close else 3)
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
        screen.add(self._raisin(piece, progress > 0), x, y - lift)
        if screen.kind == BUMP:
            pow_ = self._art.bumps + self._close
            self._add_on(pow_ if progress < WHOLE // 2 else NOTHING, screen.start)
        elif self._close and screen.kind == ON_STAGE:
            screen.add(self._art.notes, x, y)
        elif self._close:
            screen.add_count(x, y)

    def _add_trail(self) -> None:
        """Ring the raisin that would move, and mark the spaces of its count."""
        events = self._screen.preview.events
        space = events[2]
        self._add_on(self._art.rings + self._close, space)
        while space != events[3]:
            space = self._game.next_space(space, events[3])
            self._add_on(self._art.footprints + self._close, space)

    def _add_landing(self) -> None:
        screen = self._screen
        preview = screen.preview
        bumps = preview.events[preview.events_end - EVENT_SIZE] == BUMP
        self._add_on(self._art.landings + self._close, screen.rest())
        self._add_on((self._art.bumps if bumps else self._art.ghosts) + self._close, screen.rest())
