"""The controllers that a panel can have. All share the commands that the firmware sends."""

from dataclasses import dataclass

MY, MX, MV, ML, BGR, MH = 0x80, 0x40, 0x20, 0x10, 0x08, 0x04  # the bits of MADCTL


@dataclass(frozen=True)
class Controller:
    name: str
    columns: int  # of its RAM, upright
    rows: int
    rotations: dict[int, int]  # MADCTL for each angle
    colmod: int  # for 16-bit colour
    settle_ms: int  # from a reset to sleep-out, and between sleep-out and sleep-in
    wake_ms: int  # from either to any other command
    safe_hz: int  # a rate within its datasheet that the chip can make
    tuning: dict[int, int]  # how many parameters each of its own commands takes


ST7789 = Controller(
    name="st7789",
    columns=240,
    rows=320,
    rotations={0: 0, 90: MX | MV, 180: MY | MX, 270: MY | MV},
    colmod=0x55,
    settle_ms=120,
    wake_ms=5,
    safe_hz=12_500_000,
    tuning={
        0xB0: 2, 0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1, 0xD0: 2,
        0xE0: 14, 0xE1: 14,
    },
)  # fmt: skip
USUAL_CONTROLLER = ST7789
