"""The spinner, as every screen that has one draws it."""

from ..engine.motion import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.screen import Screen

MOST_NUMBERS = 8  # that a spinner has room for
SPIN_MS = 1000
_LAPS = 2


def add_wheel(
    screen: "Screen", spot: "list[int]", highest: int, spin: int, progress: int = WHOLE
) -> None:
    """The needle slows down, and stops on `spin` when the progress is whole."""
    art = screen.art
    angles = art.needle_angles
    rest = (2 * (spin - 1) * angles + highest) // (2 * highest)
    left = max(0, WHOLE - progress * 9 // 8)  # it rests a moment before the end
    # The distance covers the spin too, so that the needle's start gives nothing away.
    to_go = (_LAPS * angles + rest) * left * left >> 16
    screen.add_at(art.wheels + highest, spot)
    screen.add_at(art.needles + (rest - to_go) % angles, spot)
