"""One of the Raisins' tracks as a street, close up: for the spin, and for acting out a move."""

from ...engine.art import NOTHING
from ...play.beats import CHOOSING, DRAWING, READY
from ...play.wheel import add_wheel
from .pieces import Pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import RaisinsPlay


class CloseUp:
    def __init__(self, screen: "RaisinsPlay") -> None:
        self._screen = screen
        self._pieces = Pieces(screen)

    def compose(self) -> None:
        screen = self._screen
        art = screen.art
        game = screen.game
        camera = screen.camera
        pieces = self._pieces
        pieces.in_street(camera.street, camera.left)
        screen.add(art.backdrop)
        screen.bar.add()
        screen.add_at(art.portraits + screen.seat, art.portrait_at)
        if screen.drawn < 0:
            add_wheel(screen, art.wheel, 1)
        elif screen.beat == DRAWING:
            add_wheel(screen, art.wheel, screen.drawn, screen.progress)
        else:
            screen.add_at(art.numbers + screen.drawn, art.drawn_at)
            screen.add(NOTHING)
        screen.add(art.streets + camera.street, -camera.left, 0)
        for gate in range(len(game.gates)):
            space = game.gates[gate]
            if art.street_ys[camera.street][space]:
                pieces.add_on(art.gates + game.facing(screen.notch, camera.track, gate), space)
        screen.add(art.street_signs + camera.track)
        if screen.beat == CHOOSING:
            pieces.add_trail()
        pieces.add_track(camera.track)
        if screen.beat == CHOOSING:
            pieces.add_landing()
        screen.add(art.map_hint if screen.waiting() else NOTHING)
        screen.add(art.take_back_hint if screen.can_take_back and screen.beat == READY else NOTHING)
        screen.add_prompt(art.prompt_at)
