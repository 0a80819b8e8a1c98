"""Setting type. All words are laid out here, so the handheld holds no strings and no font code."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from .colours import CREAM, INK, WHITE, Colour
from .letters import LETTERS
from .pen import Pen
from .picture import Picture, group, sprite


class TextOverflow(Exception):
    """Words do not fit the box that they were given."""


@dataclass(frozen=True)
class Style:
    height: float  # of a capital, in pixels
    weight: float  # of a stroke, in pixels
    colour: Colour
    on: Colour | None = None  # the one colour that it lies on; without one it is outlined

    def advance(self, letter: str) -> int:
        gap = self.weight + (1.0 if self.on else 1.7)
        return round(_letter(letter)[0] * self.height / 10 + gap)

    def width(self, words: str) -> int:
        return sum(map(self.advance, words))


BODY = Style(10.5, 2, INK, CREAM)
HINT = Style(9, 1.8, WHITE, INK)
HEADING = Style(13, 3, WHITE)


def _letter(letter: str) -> tuple[float, str]:
    return LETTERS.get(unicodedata.normalize("NFD", letter)[0], LETTERS["?"])


@cache
def glyph(letter: str, style: Style) -> Picture:
    """A letter whose left edge is at x = 0, and whose capitals are centred on y = 0."""
    scale = style.height / 10

    def sketch(pen: Pen) -> None:
        with pen.at(style.weight / 2 + 0.01, -style.height / 2, scale):
            line = None if style.on else INK
            pen.stroke(_letter(letter)[1], style.weight / scale, style.colour, line)

    return sprite(sketch, round(1.2 * style.height + style.weight) + 4, on=style.on)


def text(
    words: str, style: Style, x: float, y: float, room: int,
    align: Literal["left", "centre", "right"] = "centre",
) -> Picture:  # fmt: skip
    """One line, in a box `room` wide."""
    width = style.width(words)
    if width > room:
        raise TextOverflow(f'"{words}" is {width} wide, in a box of {room}')
    x = round(x - {"left": 0, "centre": width / 2, "right": width}[align])
    letters = []
    for letter in words:
        letters.append(glyph(letter, style).at(x, y))
        x += style.advance(letter)
    return group(letters)


def wrap(words: str, room: float, width_of: Callable[[str], float] = BODY.width) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(words: str, x: float, y: int, room: int, most_lines: int) -> Picture:
    """Centred lines of body type, round the middle of a box."""
    count = len(wrap(words, room))
    # The narrowest that takes no more lines, so that no word is left on its own.
    lines = next(
        each
        for width in range(0, room + 4, 4)
        if len(each := wrap(words, min(width, room))) <= count
    )
    if len(lines) > most_lines:
        raise TextOverflow(f'"{words}" takes {len(lines)} lines, in a box of {most_lines}')
    leading = 19
    top = y - (len(lines) - 1) * leading // 2
    parts = group(
        text(line, BODY, x, top + leading * n, room) for n, line in enumerate(lines)
    ).parts
    # Like letters go together, as the handheld reads a repeated bitmap only once.
    return Picture(tuple(sorted(parts, key=lambda part: part.pixels)))


def shortened(words: str, style: Style, room: int) -> str:
    """A name from someone's own file, cut to fit."""
    if style.width(words) <= room:
        return words
    while style.width(words + "..") > room:
        words = words[:-1]
    return words + ".."


def written_width(words: str, height: float, weight: float = 1.9) -> float:
    gap = weight + 0.9
    return (sum(_letter(letter)[0] + gap for letter in words) - gap) * height / 10


def write(
    pen: Pen, words: str, x: float, y: float, height: float,
    colour: Colour = INK, line: Colour | None = None, weight: float = 1.9,
) -> None:  # fmt: skip
    """Centred words as part of a drawing."""
    gap = weight + 0.9
    width = written_width(words, 10, weight)
    with pen.at(x, y, height / 10):
        for paint, edge in ((line, line), (colour, None)):
            left = -width / 2
            for letter in words if paint else "":
                with pen.at(left, -5):
                    pen.stroke(_letter(letter)[1], weight, paint or colour, edge)
                left += _letter(letter)[0] + gap
