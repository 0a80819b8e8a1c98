"""Pieces that every screen is made of, fitted to one handheld's size and buttons."""

from functools import cache

from ..devices import Device
from .colours import (
    CREAM,
    DUSK,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    RAINBOW,
    ROSE,
    WHITE,
    Colour,
    dark,
    light,
)
from .icons import icon
from .pen import Pen, polar
from .picture import NOTHING, Picture, fill, group, panel, sprite
from .text import HEADING, HINT, text, write

BAR = 22  # the height of the strip at the top of a game
HINTS = 24  # and of the one at the bottom of a menu
CARD = (128, 96)
NEEDLE_ANGLES = 24


@cache
def _key(label: str, colour: Colour, radius: int) -> Picture:
    def draw(pen: Pen) -> None:
        pen.disc(0, 0, 9, colour)
        if label in "<>":
            with pen.at(0, 0, flip=label == "<"):
                pen.shape("M-3 -5 L5 0 -3 5", INK, None)
        else:
            write(pen, label, 0.2 * (label == "B"), 0, 8.5, weight=2.2)

    return sprite(draw, radius + 3, radius / 9)


@cache
def ball(number: int) -> Picture:
    """A spinner's number."""

    def draw(pen: Pen) -> None:
        pen.disc(0, 0, 12, light(RAINBOW[(number - 1) % len(RAINBOW)]))
        write(pen, str(number), 0, 0, 13, weight=2.1)

    return sprite(draw, 15)


@cache
def _wheel_face() -> Picture:
    def draw(pen: Pen) -> None:
        pen.disc(0, 0, 53, ROSE)
        pen.disc(0, 0, 48, CREAM, None)
        for lamp in range(0, 360, 15):
            pen.disc(*polar(50.4, lamp), 1.1, WHITE, None)

    return sprite(draw, 56)


def wheel(highest: int) -> Picture:
    """Each number lies at one of the needle's angles, so that the needle points right at it."""
    steps = (int(n * NEEDLE_ANGLES / highest + 0.5) for n in range(highest))
    return _wheel_face() + group(
        ball(number).at(*polar(35, 360 * step / NEEDLE_ANGLES))
        for number, step in enumerate(steps, 1)
    )


@cache
def needle(step: int) -> Picture:
    def draw(pen: Pen) -> None:
        with pen.at(0, 0, turn=360 * step / NEEDLE_ANGLES):
            pen.shape("M0 -26 L7 -12 2.5 -13 4 2 -4 2 -2.5 -13 -7 -12", INK)
        pen.disc(0, 0, 5.5, GOLD)

    return sprite(draw, 30)


def card(colour: Colour = CREAM, width: int = CARD[0]) -> Picture:
    return panel(-width // 2, -CARD[1] // 2, width, CARD[1], colour, radius=min(10, width // 2))


@cache
def dot(radius: float, colour: Colour, line: Colour | None = INK) -> Picture:
    return sprite(lambda pen: pen.disc(0, 0, radius, colour, line), int(radius) + 3)


def pips(number: int, spacing: int, pip: Picture) -> Picture:
    """As on a die."""
    pairs = ((1, -1), (1, 1), (1, 0), (0, 1))[: number // 2]
    spots = [(0, 0)] * (number % 2) + [(x * s, y * s) for x, y in pairs for s in (-1, 1)]
    return group(pip.at(x * spacing, y * spacing) for x, y in spots)


@cache
def number_card(number: int) -> Picture:
    numeral = sprite(lambda pen: write(pen, str(number), 0, 0, 48), 34, on=CREAM)
    die = panel(0, -28, 56, 56, WHITE, radius=8) + pips(number, 15, dot(5, ROSE)).at(28, 0)
    return card() + numeral.at(-31, 0) + die


class Kit:
    def __init__(self, device: Device) -> None:
        self.width = device.width
        self.height = device.height
        self.middle = device.width // 2
        arrows = {"left": "<", "right": ">", "up": "<", "down": ">", "x": "X", "y": "Y"}
        self._labels = {role: arrows[device.button(role)] for role in ("prev", "next")}

    def key(self, button: str, radius: int = 9) -> Picture:
        """A, B, prev or next, as it is marked on this handheld."""
        colour = {"A": GREEN, "B": light(ROSE)}.get(button, WHITE)
        return _key(self._labels.get(button, button), colour, radius)

    def backdrop(self, colour: Colour = NIGHT) -> Picture:
        return fill(0, 0, self.width, self.height, colour)

    def page(self) -> Picture:
        """A menu's background, under an awning for its title."""
        scallops = _awning(self.width)
        return (
            fill(0, 0, self.width, 26, ROSE)
            + fill(0, 26, self.width, self.height - 26, NIGHT)
            + scallops
        )

    def title(self, words: str) -> Picture:
        return text(words, HEADING, self.middle, 14, self.width - 8)

    def hints(self, *hints: tuple[str, str]) -> Picture:
        """The bottom strip. Each hint is some buttons and a word."""
        widths = [20 * len(keys.split()) + HINT.width(word) + 2 for keys, word in hints]
        gap = (self.width - sum(widths)) / (len(hints) + 1)
        y = self.height - HINTS // 2
        strip = fill(0, self.height - HINTS, self.width, HINTS, INK)
        x = gap
        for keys, word in hints:
            for key in keys.split():
                strip += self.key(key).at(x + 9, y)
                x += 20
            strip += text(word, HINT, x + 2, y, int(self.width - x - 2), "left")
            x += HINT.width(word) + 2 + gap
        return strip

    def badge(self, button: str, sign: str) -> Picture:
        """A hint without words: a button, and a sign of what it does."""
        return self.key(button).at(-10, 0) + icon(sign, 0.85).at(10, 0)

    def prompts(self) -> list[Picture]:
        """The A button alone, with a hand coming, and with the hand on it."""
        button = dot(14.5, WHITE) + self.key("A", 11)  # ringed, as its green may not be seen
        return [
            button + hand
            for hand in (NOTHING, *(icon("hand", 1.1).at(*s) for s in ((4, 10), (2, 4))))
        ]


@cache
def _awning(width: int) -> Picture:
    def draw(pen: Pen) -> None:
        for x in range(10, width, 20):
            pen.oval(x, 27, 10, 7, DUSK, None)
        for x in range(10, width, 20):
            pen.oval(x, 25, 10, 6, ROSE if x // 20 % 2 else dark(ROSE), None)
        pen.box(0, 10, width, 17, 0, ROSE, None)

    return sprite(draw, (0, 26, width, 35))
