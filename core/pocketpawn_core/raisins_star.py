"""The strongest Raisins player: it looks one move ahead, and asks its weights how it stands.

The weights are a row of pages. A page has a byte for each pair of spaces on one track, the mover's
and an opponent's. First come the pages for how many each has on stage, then those for the notch,
the track and the opponent's colour, the last two counted clockwise from the mover's colour.
"""

from .game import NOBODY, PLACES, SEATED, SEATS
from .raisins import NOTCH, TRACKS
from .raisins_bots import Racer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Generator
    from .raisins import Raisins
    from .raisins_bots import LookUp

COUNT_PAGES = TRACKS * TRACKS
RIVALS = SEATS - 1
_MOST_LEAD = 2 * TRACKS * 255
_WINS = 1 << 20


class Star(Racer):
    """`look_up` gives one of the weights. Without them, it weighs its lead in racer's score."""

    def __init__(
        self,
        game: "Raisins",
        generator: "Generator",
        look_up: "LookUp | None",
        guide: "LookUp | None" = None,
    ) -> None:
        super().__init__(game, generator, guide)
        self._look_up = look_up

    def rate(self, after: "Raisins", seat: int) -> int:
        if after.winner() != NOBODY:
            return _WINS
        look_up = self._look_up
        state = after.state
        if state[SEATED] == 1 << seat:
            return self.progress(after, seat)
        size = len(after.before)
        stage = size - 1  # the last gate's number is free, as nobody stands on a gate
        worth = 0
        least = _MOST_LEAD
        own = after.on_stage(seat) if look_up else self.progress(after, seat)
        for rival in range(RIVALS):
            other = (seat + 1 + rival) % SEATS
            if not state[SEATED] >> other & 1:
                continue
            if not look_up:
                worth += own - self.progress(after, other)
                continue
            lead = 0
            counts = own * TRACKS + after.on_stage(other)
            for track in range(TRACKS):
                at = PLACES + track * SEATS
                pair = min(state[at + seat], stage) * size + min(state[at + other], stage)
                view = (state[NOTCH] - 1) * TRACKS + (track - seat) % TRACKS
                lead += look_up(counts * size * size + pair)
                lead += look_up((COUNT_PAGES + view * RIVALS + rival) * size * size + pair)
            worth += lead
            least = min(least, lead)
        return worth + least  # the nearest rival counts twice
