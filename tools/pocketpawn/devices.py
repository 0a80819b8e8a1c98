"""Device files: how one kind of handheld is wired."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pocketpawn_firmware.buttons import NEXT, PREVIOUS, A, B

from .errors import Problem
from .form import Form, suggest, tidy
from .paths import BOARDS

DEFAULT = "waveshare-1.3"
PLAIN_PICO = "raspberry_pi_pico"  # to CircuitPython
ROLES = {
    "a": A, "b": B,
    "left": PREVIOUS, "up": PREVIOUS, "x": PREVIOUS,
    "right": NEXT, "down": NEXT, "y": NEXT,
}  # fmt: skip
_SIZES = ((240, 240), (320, 240))
_MADCTL = {0: 0x00, 90: 0x60, 180: 0xC0, 270: 0xA0}  # by rotation
_MY, _MX, _MV, _ML, _BGR, _MH = 0x80, 0x40, 0x20, 0x10, 0x08, 0x04
_OWN_COMMANDS = {0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A}


@dataclass(frozen=True)
class Device:
    name: str
    title: str
    path: Path
    width: int
    height: int
    buttons: dict[str, int]  # each one's pin
    wiring: dict[str, Any]  # what the firmware's ports are given
    circuitpython: str  # its CircuitPython board id, if it can run there
    no_circuitpython: str  # or else why not

    def summary(self) -> str:
        extras = "".join(
            f", {part}" for part in ("piezo", "battery") if self.wiring[part] is not None
        )
        runtimes = "MicroPython or CircuitPython" if self.circuitpython else "MicroPython only"
        return f"{self.width}x{self.height}, {len(self.buttons)} buttons{extras}; {runtimes}."

    def button(self, name: str) -> str:
        """The button that a script means by this name."""
        role = {"prev": PREVIOUS, "next": NEXT}.get(name)
        for button in ROLES:
            if button in self.buttons and (button == name or ROLES[button] == role):
                return button
        names = [*self.buttons, "prev", "next"]
        raise Problem(f'{self.name} has no button "{name}". Use one of: {", ".join(names)}.')


def built_in() -> dict[str, Path]:
    return {path.stem: path for path in sorted((BOARDS / "devices").glob("*.toml"))}


def load(name: str | Path = DEFAULT) -> Device:
    """A handheld by its name, or a device file."""
    known = built_in()
    if isinstance(name, str) and tidy(name) in known:
        return read(Form.read(known[tidy(name)]))
    if Path(name).suffix != ".toml" and not os.path.exists(name):
        raise Problem(f'There is no device or file called "{name}". {suggest(str(name), known)}')
    return read(Form.read(Path(name)))


class _Pins:
    """Hands out each GPIO pin once."""

    def __init__(self) -> None:
        self._users: dict[int, str] = {}

    def take(self, form: Form, key: str, user: str = "") -> int:
        pin = form.whole(key, 0, 29)
        if pin in self._users:
            form.refuse(
                key, f"pin {pin} is used for {self._users[pin]} too. Give each its own pin."
            )
        self._users[pin] = user or key
        return pin

    def take_if_given(self, form: Form, key: str) -> int | None:
        return self.take(form, key) if key in form else None


def read(form: Form) -> Device:
    form.allow(
        "title", "circuitpython", "no_circuitpython", "piezo", "drive_high",
        "screen", "buttons", "battery",
    )  # fmt: skip
    pins = _Pins()
    wiring = _read_screen(form.table("screen"), pins)
    table = form.table("buttons").allow(*ROLES, "active")
    buttons = {name: pins.take(table, name, f"button {name}") for name in ROLES if name in table}
    for role in (A, B, PREVIOUS, NEXT):
        names = [name for name in ROLES if ROLES[name] == role]
        if not buttons.keys() & names:
            table.refuse(names[0], f"is missing. Give a pin for {' or '.join(names)}.")
    high = form.items("drive_high", 8)
    wiring |= {
        "buttons": [[pin, ROLES[name]] for name, pin in buttons.items()],
        "pressed": int(table.choice("active", ("low", "high"), "low") == "high"),
        "piezo": pins.take_if_given(form, "piezo"),
        "drive_high": [pins.take(high, number, "drive_high") for number in high],
        "battery": _read_battery(form.table("battery"), pins) if "battery" in form else None,
    }
    piezo, backlight = wiring["piezo"], wiring["backlight"]
    if piezo is not None and backlight is not None and piezo // 2 % 8 == backlight // 2 % 8:
        form.refuse("piezo", f"pin {piezo} shares a PWM timer with the backlight's. Move one.")
    why_not = form.text("no_circuitpython", "")
    return Device(
        name=form.path.stem,
        title=form.text("title", form.path.stem),
        path=form.path,
        width=wiring["width"],
        height=wiring["height"],
        buttons=buttons,
        wiring=wiring,
        circuitpython="" if why_not else form.text("circuitpython", PLAIN_PICO),
        no_circuitpython=why_not,
    )


def _read_screen(screen: Form, pins: _Pins) -> dict[str, Any]:
    screen.allow(
        "width", "height", "rotation", "mirror", "x_offset", "y_offset", "invert", "colour_order",
        "refresh_up", "refresh_left",
        "spi", "spi_mhz", "sck", "mosi", "cs", "dc", "reset", "backlight", "tuning",
    )  # fmt: skip
    width, height = screen.whole("width", 1, 9999), screen.whole("height", 1, 9999)
    if (width, height) not in _SIZES:
        screen.refuse("width", f"{width}x{height} is not supported. Use 240x240 or 320x240.")
    madctl = _MADCTL[int(screen.choice("rotation", [str(angle) for angle in _MADCTL], "0"))]
    sideways = bool(madctl & _MV)
    if width > 240 and not sideways:
        screen.refuse("rotation", "a 320x240 screen lies on its side. Use 90 or 270.")
    if screen.flag("mirror", False):
        madctl ^= _MY if sideways else _MX
    if screen.choice("colour_order", ("rgb", "bgr"), "rgb") == "bgr":
        madctl |= _BGR
    madctl |= _ML * screen.flag("refresh_up", False) | _MH * screen.flag("refresh_left", False)
    # The controller has 320 rows. A square panel shows the first 240, which MY counts last.
    spare_x, spare_y = (320 - width, 0) if sideways else (0, 320 - height)
    flipped = bool(madctl & _MY)
    bus = screen.whole("spi", 0, 1)
    wiring = {
        "width": width,
        "height": height,
        "madctl": madctl,
        "x_offset": screen.whole("x_offset", 0, spare_x, spare_x * flipped),
        "y_offset": screen.whole("y_offset", 0, spare_y, spare_y * flipped),
        "invert": screen.flag("invert", True),
        "spi": bus,
        "spi_hz": round(screen.number("spi_mhz", 1, 62.5, 31.25) * 1e6),
        "tuning": _read_tuning(screen.items("tuning", 32)),
    }
    for key, role in (("sck", 2), ("mosi", 3)):
        wiring[key] = pins.take(screen, key)
        able = [pin for pin in range(30) if pin % 4 == role and pin // 8 % 2 == bus]
        if wiring[key] not in able:
            screen.refuse(
                key, f"pin {wiring[key]} cannot be {key} of SPI {bus}. Use one of {able}."
            )
    wiring["dc"] = pins.take(screen, "dc")
    wiring["cs"] = pins.take(screen, "cs")
    for key in ("reset", "backlight"):
        wiring[key] = pins.take_if_given(screen, key)
    return wiring


def _read_tuning(listed: Form) -> list[list[int]]:
    commands = []
    for number in listed:
        try:
            command = list(bytes.fromhex(listed.text(number)))
        except ValueError:
            command = []
        if not command:
            listed.refuse(number, 'is not hex bytes. Write a command and its parameters: "B7 35".')
        if command[0] in _OWN_COMMANDS:
            listed.refuse(number, f"the firmware sends command {command[0]:02X} itself. Remove it.")
        commands.append(command)
    return commands


def _read_battery(battery: Form, pins: _Pins) -> dict[str, int]:
    battery.allow("pin", "times", "plus", "empty", "full")
    pin = pins.take(battery, "pin", "the battery")
    if pin < 26:
        battery.refuse("pin", f"pin {pin} cannot measure a voltage. Use 26, 27, 28 or 29.")
    empty = battery.number("empty", 0.5, 12)
    return {
        "pin": pin,
        "top_mv": round(3300 * battery.number("times", 1, 10)),
        "plus_mv": round(1000 * battery.number("plus", -1, 1, 0)),
        "empty_mv": round(1000 * empty),
        "full_mv": round(1000 * battery.number("full", empty + 0.1, 13)),
    }
