"""The panel model must itself refuse what it is there to catch."""

import pytest

from pocketpawn.hardware import devices
from pocketpawn.hardware.panel import Panel, PanelFault
from rig.wiring import BREADBOARDS

PICOSYSTEM = devices.load("picosystem")
WAKE = [130, b"\x11", 6, b"\x3a\x55", b"\x36\x04", b"\x21"]
WINDOW = [b"\x2a\0\0\0\xef", b"\x2b\0\0\0\xef"]
RED = b"\x2c" + b"\xf8\x00" * 240 * 240


def drive(steps, device=PICOSYSTEM, mode=0):
    """A step is some ms to wait, a level for the reset pin, or a command and its data."""
    now = 0
    panel = Panel(device.controller, device.wiring, lambda: now)
    for step in steps:
        if isinstance(step, bool):
            panel.reset_pin(step)
        elif isinstance(step, int):
            now += step
        else:
            panel.receive(step[:1], False, mode)
            panel.receive(step[1:], True, mode)
    return panel


@pytest.mark.parametrize(
    ("after", "colour"),
    [
        ([b"\x29"], (255, 0, 0)),
        ([], (0, 0, 0)),
        ([b"\x29", b"\x20"], (0, 255, 255)),
        ([b"\x29", b"\x36\x0c"], (0, 0, 255)),
        ([b"\x29", 120, b"\x10"], (0, 0, 0)),
    ],
)
def test_what_it_shows(after, colour):
    assert drive([*WAKE, *WINDOW, RED, *after]).picture().getcolors() == [(240 * 240, colour)]


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ([100, b"\x11"], "120 ms"),
        ([130, b"\x11", 4, b"\x21"], "5 ms"),
        ([*WAKE, b"\x10"], "120 ms"),
        ([130, b"\x11", 6, b"\x2c"], "16-bit"),
        ([*WAKE, b"\x29"], "noise"),
        ([*WAKE, b"\x36\x80", *WINDOW, RED, b"\x29"], "noise"),
        ([*WAKE, b"\x2a\0\0\0\xf0", b"\x2c"], "limit is 239"),
        ([*WAKE, *WINDOW, RED[:-2], b"\x29"], "got 57599"),
        ([*WAKE, *WINDOW, RED + b"\0\0"], "got more"),
        ([*WAKE, b"\x2a\0\0", b"\x21"], "2 parameters"),
        ([*WAKE, b"\x77"], "not one that it knows"),
    ],
)
def test_what_it_refuses(steps, complaint):
    with pytest.raises(PanelFault, match=complaint):
        drive(steps)


RESET = [False, 1, True]


def test_a_panel_with_no_cs_hears_nothing_until_it_is_reset_with_the_clock_high():
    device, shown = devices.load(BREADBOARDS["no-cs"]), [*WAKE, *WINDOW, RED, b"\x29"]
    assert drive([b"\0", *RESET, *shown], device, 3).showing
    assert not drive(shown, device, 3).showing
    with pytest.raises(PanelFault, match="before the clock rested high"):
        drive([*RESET, *shown], device, 3)
    with pytest.raises(PanelFault, match="mode 0, and not 3"):
        drive([b"\0"], device, 0)


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ([125, b"\x11"], "128 ms"),
        ([130, b"\x11", 100, b"\x20"], "120 ms"),
        ([b"\xe0" + bytes(14), b"\x20"], "14 parameters"),
    ],
)
def test_what_an_ili9341_refuses(steps, complaint):
    with pytest.raises(PanelFault, match=complaint):
        drive(steps, devices.load(BREADBOARDS["ili9341"]))
