"""Device files: how one kind of handheld is wired."""

import os
from dataclasses import dataclass
from pathlib import Path

from pocketpawn_firmware.engine.buttons import NEXT, PREVIOUS, A, B
from pocketpawn_firmware.ports.config import Battery, PanelWiring, Wiring

from .. import paths
from ..art.layout import LAYOUTS
from ..errors import Problem
from ..files import look_alike
from ..form import Form, suggest, tidy
from ..messages import printable
from .chips import ADC_PINS, PINS, pwm_timer, spi_pins
from .controllers import BGR, MH, ML, MV, MX, MY, USUAL_CONTROLLER, Controller

DEFAULT = "waveshare-1.3"
PLAIN_PICO = "raspberry_pi_pico"  # to CircuitPython
ROLES = {
    "a": A, "b": B,
    "left": PREVIOUS, "up": PREVIOUS, "x": PREVIOUS,
    "right": NEXT, "down": NEXT, "y": NEXT,
}  # fmt: skip
_OWN_COMMANDS = {0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A}


@dataclass(frozen=True)
class Device:
    name: str
    title: str
    path: Path
    width: int
    height: int
    buttons: dict[str, int]  # each one's pin
    controller: Controller
    wiring: Wiring  # what the firmware's ports are given
    circuitpython: str  # its CircuitPython board id, if it can run there
    no_circuitpython: str  # or else why not

    def summary(self) -> str:
        parts = {"piezo": self.wiring["piezo"], "battery": self.wiring["battery"]}
        extras = "".join(f", {name}" for name, part in parts.items() if part is not None)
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
    return {path.stem: path for path in sorted((paths.BOARDS / "devices").glob("*.toml"))}


def load(name: str | Path = DEFAULT) -> Device:
    """A handheld by its name, or a device file."""
    known = built_in()
    if isinstance(name, str) and tidy(name) in known:
        return read(Form.read(known[tidy(name)]))
    if Path(name).suffix != ".toml" and not os.path.exists(name):
        mend = suggest(str(name), known) + look_alike(Path(name))
        raise Problem(f'There is no device or file called "{name}". {mend}')
    return read(Form.read(Path(name)))


class _Pins:
    """Hands out each GPIO pin once."""

    def __init__(self) -> None:
        self._users: dict[int, str] = {}

    def take(self, form: Form, key: str, user: str = "") -> int:
        pin = form.whole(key, PINS[0], PINS[-1])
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
    controller = USUAL_CONTROLLER
    screen = _read_screen(form.section("screen"), controller, pins)
    section = form.section("buttons").allow(*ROLES, "active")
    buttons = {
        name: pins.take(section, name, f"button {name}") for name in ROLES if name in section
    }
    for role in (A, B, PREVIOUS, NEXT):
        names = [name for name in ROLES if ROLES[name] == role]
        if not buttons.keys() & names:
            section.refuse(names[0], f"is missing. Give a pin for {' or '.join(names)}.")
    high = form.items("drive_high", 8)
    wiring: Wiring = {
        **screen,
        "buttons": [[pin, ROLES[name]] for name, pin in buttons.items()],
        "pressed": int(section.choice("active", ("low", "high"), "low") == "high"),
        "piezo": pins.take_if_given(form, "piezo"),
        "drive_high": [pins.take(high, number, "drive_high") for number in high],
        "battery": _read_battery(form.section("battery"), pins) if "battery" in form else None,
    }
    piezo, backlight = wiring["piezo"], wiring["backlight"]
    if piezo is not None and backlight is not None and pwm_timer(piezo) == pwm_timer(backlight):
        form.refuse("piezo", f"pin {piezo} shares a PWM timer with the backlight's. Move one.")
    why_not = form.text("no_circuitpython", "")
    return Device(
        name=printable(form.path.stem),
        title=form.text("title", form.path.stem),
        path=form.path,
        width=wiring["width"],
        height=wiring["height"],
        buttons=buttons,
        controller=controller,
        wiring=wiring,
        circuitpython="" if why_not else form.text("circuitpython", PLAIN_PICO),
        no_circuitpython=why_not,
    )


def _read_screen(screen: Form, controller: Controller, pins: _Pins) -> PanelWiring:
    screen.allow(
        "width", "height", "rotation", "mirror", "x_offset", "y_offset", "invert", "colour_order",
        "refresh_up", "refresh_left",
        "spi", "spi_mhz", "sck", "mosi", "cs", "dc", "reset", "backlight", "tuning",
    )  # fmt: skip
    width, height = screen.whole("width", 1, 9999), screen.whole("height", 1, 9999)
    if (width, height) not in LAYOUTS:
        sizes = " or ".join(f"{wide}x{high}" for wide, high in LAYOUTS)
        screen.refuse("width", f"{width}x{height} is not supported. Use {sizes}.")
    angles = [str(angle) for angle in controller.rotations]
    madctl = controller.rotations[int(screen.choice("rotation", angles, "0"))]
    sideways = bool(madctl & MV)
    if width > controller.columns and not sideways:
        screen.refuse("rotation", f"a {width}x{height} screen lies on its side. Use 90 or 270.")
    if screen.flag("mirror", False):
        madctl ^= MY if sideways else MX
    if screen.choice("colour_order", ("rgb", "bgr"), "rgb") == "bgr":
        madctl |= BGR
    madctl |= ML * screen.flag("refresh_up", False) | MH * screen.flag("refresh_left", False)
    # A panel with fewer rows than its controller shows the first ones, which MY counts last.
    spare_x, spare_y = (controller.rows - width, 0) if sideways else (0, controller.rows - height)
    flipped = bool(madctl & MY)
    bus = screen.whole("spi", 0, 1)
    return {
        "width": width,
        "height": height,
        "madctl": madctl,
        "x_offset": screen.whole("x_offset", 0, spare_x, spare_x * flipped),
        "y_offset": screen.whole("y_offset", 0, spare_y, spare_y * flipped),
        "colmod": controller.colmod,
        "settle_ms": controller.settle_ms,
        "wake_ms": controller.wake_ms,
        "invert": screen.flag("invert", True),
        "spi": bus,
        "spi_hz": round(screen.number("spi_mhz", 1, 62.5, 31.25) * 1e6),
        "tuning": _read_tuning(screen.items("tuning", 32)),
        "sck": _take_spi_pin(screen, "sck", bus, pins),
        "mosi": _take_spi_pin(screen, "mosi", bus, pins),
        "dc": pins.take(screen, "dc"),
        "cs": pins.take(screen, "cs"),
        "reset": pins.take_if_given(screen, "reset"),
        "backlight": pins.take_if_given(screen, "backlight"),
    }


def _take_spi_pin(screen: Form, key: str, bus: int, pins: _Pins) -> int:
    pin, able = pins.take(screen, key), spi_pins(bus, key)
    if pin not in able:
        screen.refuse(key, f"pin {pin} cannot be {key} of SPI {bus}. Use one of {able}.")
    return pin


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


def _read_battery(battery: Form, pins: _Pins) -> Battery:
    battery.allow("pin", "times", "plus", "empty", "full")
    pin = pins.take(battery, "pin", "the battery")
    if pin not in ADC_PINS:
        battery.refuse("pin", f"pin {pin} cannot measure a voltage. Use one of {list(ADC_PINS)}.")
    empty = battery.number("empty", 0.5, 12)
    return {
        "pin": pin,
        "top_mv": round(3300 * battery.number("times", 1, 10)),
        "plus_mv": round(1000 * battery.number("plus", -1, 1, 0)),
        "empty_mv": round(1000 * empty),
        "full_mv": round(1000 * battery.number("full", empty + 0.1, 13)),
    }
