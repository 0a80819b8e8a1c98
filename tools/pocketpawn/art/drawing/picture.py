"""A picture as the handheld wants it: a few flat fills and small bitmaps in the palette."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from .colours import INK, Colour, palette
from .pen import Bounds, Pen, Sketch

_ZOOM = 4
_BAND = 16
_nearest = np.zeros(1 << 18, np.uint8)  # by six bits of each of red, green and blue; 0 until asked


@dataclass(frozen=True)
class Part:
    x: int
    y: int
    width: int
    height: int
    colour: int = 0  # of a fill
    pixels: bytes = b""  # of a bitmap


@dataclass(frozen=True)
class Picture:
    parts: tuple[Part, ...] = ()

    def __add__(self, over: Picture) -> Picture:
        return Picture(self.parts + over.parts)

    def at(self, x: float, y: float) -> Picture:
        dx, dy = round(x), round(y)
        return Picture(tuple(replace(part, x=part.x + dx, y=part.y + dy) for part in self.parts))

    @property
    def bounds(self) -> Bounds:
        return (
            min((part.x for part in self.parts), default=0),
            min((part.y for part in self.parts), default=0),
            max((part.x + part.width for part in self.parts), default=0),
            max((part.y + part.height for part in self.parts), default=0),
        )


NOTHING = Picture()


def group(pictures: Iterable[Picture]) -> Picture:
    return sum(pictures, NOTHING)


def _indices(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    coarse = rgb.astype(np.int32) >> 2
    keys = coarse[..., 0] << 12 | coarse[..., 1] << 6 | coarse[..., 2]
    new = np.unique(keys[_nearest[keys] == 0])
    colours = np.stack([new >> 12, new >> 6 & 63, new & 63], axis=-1)
    gaps = colours[:, None] - (np.array(palette()[1:], np.int32) >> 2)
    _nearest[new] = 1 + (gaps * gaps @ np.array([3, 4, 2], np.int32)).argmin(axis=1)
    return _nearest.take(keys)


@cache
def _index(colour: Colour) -> int:
    return int(_indices(np.array([colour], np.uint8))[0])


def fill(x: int, y: int, width: int, height: int, colour: Colour) -> Picture:
    return Picture((Part(x, y, width, height, _index(colour)),))


def sprite(
    sketch: Sketch,
    reach: int | Bounds,
    scale: float = 1,
    on: Colour | None = None,
    dither: bool = False,
) -> Picture:
    """Sketch within `reach` of the origin. The edge is hard, unless it lies `on` one colour."""
    bounds = (-reach, -reach, reach, reach) if isinstance(reach, int) else reach
    pen = Pen(bounds, _ZOOM)
    with pen.at(0, 0, scale):
        sketch(pen)
    image = pen.image.reduce(_ZOOM)
    opaque = np.asarray(image.getchannel("A")) >= (24 if on else 120)
    if on:
        image = Image.alpha_composite(Image.new("RGBA", image.size, on), image)
    indices = _dithered(image) if dither else _indices(np.asarray(image)[..., :3])
    return Picture(_trimmed(indices * opaque, *bounds[:2]))


def _dithered(image: Image.Image) -> NDArray[np.uint8]:
    """For a photo, whose shades lie between the palette's."""
    colours = Image.new("P", (1, 1))
    colours.putpalette([level for colour in palette()[1:] for level in colour])
    sharp = image.convert("RGB").filter(ImageFilter.UnsharpMask(1, 60))
    indices: NDArray[np.uint8] = np.asarray(sharp.quantize(palette=colours)) + np.uint8(1)
    return indices


def flattened(picture: Picture) -> Picture:
    """The same picture as one bitmap, which is quicker to paint than many small ones."""
    left, top, right, bottom = picture.bounds
    pixels = np.zeros((bottom - top, right - left), np.uint8)
    for part in picture.at(-left, -top).parts:
        area = pixels[part.y : part.y + part.height, part.x : part.x + part.width]
        bitmap = np.frombuffer(part.pixels, np.uint8).reshape(-1, part.width)
        area[:] = np.where(bitmap, bitmap, area) if part.pixels else part.colour
    return Picture(_trimmed(pixels, left, top))


def hollowed(picture: Picture) -> Picture:
    """The same picture in less flash: in each band, the widest flat stretch is a fill or a gap."""
    parts: list[Part] = []
    for part in picture.parts:
        if not part.pixels:
            parts.append(part)
            continue
        pixels = np.frombuffer(part.pixels, np.uint8).reshape(part.height, part.width)
        for top in range(0, part.height, _BAND):
            band, y = pixels[top : top + _BAND], part.y + top
            flat = np.where((band == band[0]).all(axis=0), band[0].astype(int), -1)
            edges = np.flatnonzero(np.diff(flat, prepend=-2, append=-2)).tolist()
            runs = [(left, right) for left, right in pairwise(edges) if flat[left] >= 0]
            left, right = max(runs, key=lambda run: run[1] - run[0], default=(0, 0))
            if right - left < _BAND:
                left = right = 0
            elif flat[left]:
                parts.append(Part(part.x + left, y, right - left, len(band), int(flat[left])))
            parts += _trimmed(band[:, :left], part.x, y)
            parts += _trimmed(band[:, right:], part.x + right, y)
    return Picture(tuple(parts))


def _trimmed(pixels: NDArray[np.uint8], x: int, y: int) -> tuple[Part, ...]:
    """A bitmap without its clear margins, or none if it is all clear."""
    if not pixels.any():
        return ()
    rows, columns = np.flatnonzero(pixels.any(axis=1)), np.flatnonzero(pixels.any(axis=0))
    top, left = int(rows[0]), int(columns[0])
    kept = pixels[top : rows[-1] + 1, left : columns[-1] + 1]
    return (Part(x + left, y + top, kept.shape[1], kept.shape[0], 0, kept.tobytes()),)


@cache
def _corners(radius: int, colour: Colour, line: Colour, thick: int) -> list[Picture]:
    def ring(pen: Pen) -> None:
        pen.disc(0, 0, radius, line, None)
        pen.disc(0, 0, radius - thick, colour, None)

    return [
        sprite(ring, (x, y, x + radius, y + radius)) for y in (-radius, 0) for x in (-radius, 0)
    ]


def plaque(
    x: int, y: int, width: int, height: int, colour: Colour,
    line: Colour = INK, radius: int = 10, thick: int = 2,
) -> Picture:  # fmt: skip
    """A rounded box of any size, from four corners and some fills."""
    across, down = width - 2 * radius, height - 2 * radius
    fills = [
        fill(x + radius, y, across, thick, line),
        fill(x + radius, y + height - thick, across, thick, line),
        fill(x, y + radius, thick, down, line),
        fill(x + width - thick, y + radius, thick, down, line),
        fill(x + radius, y + thick, across, height - 2 * thick, colour),
        fill(x + thick, y + radius, radius - thick, down, colour),
        fill(x + width - radius, y + radius, radius - thick, down, colour),
    ]
    spots = [(x + radius + dx, y + radius + dy) for dy in (0, down) for dx in (0, across)]
    corners = zip(_corners(radius, colour, line, thick), spots, strict=True)
    solid = (part for part in group(fills).parts if part.width > 0 and part.height > 0)
    return Picture(tuple(solid)) + group(corner.at(*spot) for corner, spot in corners)
