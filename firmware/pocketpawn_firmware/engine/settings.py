"""What the handheld remembers apart from games."""

from pocketpawn_core.game import SEATS

from .saves import SETTINGS_SLOT, Slot
from .seats import COMPUTER, EMPTY, PERSON, are_enough

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ports.interface import Port

# Offsets into the stored bytes.
SOUND = 0
BRIGHTNESS = 1
PACE = 2
SLEEP = 3
LAST_SLOT = 4  # of the game played last, or 0
_SEATS_AT = 5
_WINS_AT = _SEATS_AT + SEATS
_SIZE = _WINS_AT + SEATS  # what is stored may stop short after the seats: the rest is then 0

# What each step of the first four means.
STEPS = (
    (0, 1),
    (15, 35, 65, 100),  # per cent
    (3, 4, 6),  # quarters of the normal speed
    (60_000, 180_000, 600_000, 0),  # ms until the panel sleeps; 0 is never
)
_DEFAULTS = (1, 2, 1, 1, 0, PERSON, EMPTY, COMPUTER, EMPTY)


def _are_possible(values: bytes) -> bool:
    return len(values) >= len(_DEFAULTS) and are_enough(values[_SEATS_AT : _SEATS_AT + SEATS])


class Settings:
    def __init__(self, port: "Port") -> None:
        self.slot = Slot(port, SETTINGS_SLOT)
        self.slot.check(_are_possible)
        self.values = bytearray(self.slot.payload or bytes(_DEFAULTS))
        self.values.extend(bytes(max(0, _SIZE - len(self.values))))

    def get(self, setting: int) -> int:
        return STEPS[setting][self.values[setting] % len(STEPS[setting])]

    def set(self, setting: int, value: int) -> None:
        if value != self.values[setting]:
            self.values[setting] = value
            self.slot.pending = self.values

    def seats(self) -> bytearray:
        return self.values[_SEATS_AT : _SEATS_AT + SEATS]

    def set_seats(self, seats: bytearray) -> None:
        for seat in range(len(seats)):
            self.set(_SEATS_AT + seat, seats[seat])

    def wins(self, seat: int) -> int:
        return self.values[_WINS_AT + seat]

    def set_wins(self, seat: int, wins: int) -> None:
        self.set(_WINS_AT + seat, min(wins, 255))
