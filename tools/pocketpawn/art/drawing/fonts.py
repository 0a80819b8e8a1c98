"""An owner's font files, for the letters that our own face lacks."""

from functools import cache
from pathlib import Path

from PIL import ImageFont

Fonts = tuple[Path, ...]  # in the order that they are tried

MOST_BYTES = 60_000_000
EM = 13  # of our own face, whose capitals are 10 high
_MEASURED_AT = 130
_NO_LETTER = "\U0010fffe"


@cache
def sized(font: Path, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, max(1, pixels))


@cache
def has(font: Path, letter: str) -> bool:
    """A font draws every letter that it lacks as the same box."""
    drawn, box = (sized(font, 32).getmask(each) for each in (letter, _NO_LETTER))
    return letter.isspace() or (drawn.size, bytes(drawn)) != (box.size, bytes(box))


def width(font: Path, words: str) -> float:
    return sized(font, _MEASURED_AT).getlength(words) * EM / _MEASURED_AT
