"""The Raisins' pictures: one track close up, or the whole board round its stage."""

from pocketpawn_core.game import HOP, PASSED, SEATS, STAGE_TURN
from pocketpawn_core.raisins import STAGE, TRACKS

from ...engine.art import NOTHING
from ...engine.motion import WHOLE
from ...play.beats import CHOOSING, DRAWING, DRAWN, READY, RESTING, THINKING
from ...play.wheel import add_wheel
from .beats import PASSING, TURNING
from .pieces import Pieces
from .stage import stage_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import RaisinsPlay


class RaisinsView:
    def __init__(self, screen: "RaisinsPlay") -> None:
        self._screen = screen
        self._art = screen.art
        self._pieces = Pieces(screen)

    def compose(self) -> None:
        screen = self._screen
        beat = screen.beat
        previewed = screen.preview.events[0] if beat == CHOOSING else -1
        on_map = screen.on_map and beat not in (DRAWING, DRAWN, THINKING)
        turned = beat == TURNING or (
            beat == RESTING and screen.kind == STAGE_TURN and screen.drawn > 0
        )
        close = not (on_map or turned or previewed == STAGE_TURN)
        if close:
            self._compose_close_up(previewed)
        else:
            self._compose_map(previewed)
        art = self._art
        screen.add(art.take_back_hint if screen.can_take_back and beat == READY else NOTHING)
        if beat == CHOOSING and not screen.is_computer():
            screen.add(art.choose_hint)
        screen.add_prompt(art.prompt_at if close else art.map_prompt_at)

    def _compose_close_up(self, previewed: int) -> None:
        screen = self._screen
        art = self._art
        game = screen.game
        camera = screen.camera
        pieces = self._pieces
        pieces.in_lane(camera.lane, camera.left)
        screen.add(art.backdrop)
        screen.add_bar()
        screen.add_at(art.portraits + screen.seat, art.portrait_at)
        if screen.drawn < 0:
            add_wheel(screen, art.drawn_at, game.highest, 1)
        elif screen.beat == DRAWING:
            add_wheel(screen, art.drawn_at, game.highest, screen.drawn, screen.progress)
        else:
            passing = previewed == PASSED or screen.beat == PASSING
            screen.add_at(art.passing if passing else art.numbers + screen.drawn, art.drawn_at)
            screen.add(NOTHING)
        screen.add(art.lanes + camera.lane, -camera.left, 0)
        for gate in range(len(game.gates)):
            space = game.gates[gate]
            if art.lane_ys[camera.lane][space]:
                pieces.add_on(art.gates + game.facing(screen.notch, camera.track, gate), space)
        screen.add(art.street_signs + camera.track)
        if previewed == HOP:
            pieces.add_trail()
        pieces.add_track(camera.track)
        if previewed == HOP:
            pieces.add_landing()
        screen.add(art.map_hint if screen.waiting() else NOTHING)
        if previewed >= 0 and not screen.is_computer():
            self._add_moves()

    def _add_moves(self) -> None:
        """A dot for each legal move, under the spin."""
        screen = self._screen
        spot = self._art.moves_at
        pitch = min(spot[2] // screen.moves, 9)
        screen.add(self._art.under_moves)
        for move in range(screen.moves):
            x = spot[0] + pitch * (2 * move + 1 - screen.moves) // 2
            screen.add(self._art.move_dots + (move == screen.cursor), x, spot[1])

    def _compose_map(self, previewed: int) -> None:
        screen = self._screen
        art = self._art
        pieces = self._pieces
        pieces.on_map(0)
        if screen.beat == TURNING:
            frame = stage_frame(art, screen.start, screen.end, screen.progress)
        else:
            notch = screen.drawn if previewed == STAGE_TURN else screen.notch
            frame = stage_frame(art, notch, notch, WHOLE)
        screen.add(art.map)
        screen.add_bar()
        screen.add(art.map_sides + screen.seat)
        screen.add_at(art.stages + frame, art.stage_at)
        spots = art.stage_spots[frame]
        for piece in range(TRACKS * SEATS):
            if screen.shown[piece] == STAGE:
                at = 2 * (piece % SEATS)
                huddle = art.stage_huddle[piece // SEATS]
                screen.add(pieces.raisin(piece), spots[at] + huddle[0], spots[at + 1] + huddle[1])
        for track in range(TRACKS):
            pieces.on_map(track)
            pieces.add_track(track)
        if previewed == HOP:
            pieces.on_map(screen.preview.events[1] // SEATS)
            pieces.add_trail()
            pieces.add_landing()
        elif previewed == STAGE_TURN:
            screen.add_at(art.turn_arrows, art.stage_at)
        elif previewed == PASSED:
            screen.add_at(art.passing, art.stage_at)
        if screen.drawn > 0:
            screen.add_at(art.scores + screen.drawn, art.map_spin_at)
