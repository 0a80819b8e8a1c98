"""The frame as a displayio bitmap."""

import zlib

import bitmaptools
import displayio

from ...art import CIRCUITPYTHON_PIXELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..interface import DataFile


class DisplayioCanvas:
    is_quick = False

    def __init__(
        self, width: int, height: int, colours: bytes, refresh: "Callable[[], object]"
    ) -> None:
        self._frame = displayio.Bitmap(width, height, 256)
        self._width = width
        self._refresh = refresh
        self._bitmap = memoryview(bytearray(CIRCUITPYTHON_PIXELS))
        palette = displayio.Palette(256)
        for index in range(256):
            rgb565 = colours[2 * index] << 8 | colours[2 * index + 1]
            palette[index] = (rgb565 & 0xF800) << 8 | (rgb565 & 0x7E0) << 5 | (rgb565 & 0x1F) << 3
        self.group = displayio.Group()
        self.group.append(displayio.TileGrid(self._frame, pixel_shader=palette))
        # Copying a row is many times faster than bitmaptools, which works pixel by pixel.
        self._pixels: Any = None
        try:
            self._pixels = memoryview(self._frame)  # type: ignore[arg-type]
        except TypeError:  # displayio for CPython has no such buffer
            pass

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        pixels = self._pixels
        if pixels is None or width < 16:
            bitmaptools.fill_region(self._frame, x, y, x + width, y + height, colour)
            return
        row = bytes((colour,)) * width
        at = y * self._width + x
        for _ in range(height):
            pixels[at : at + width] = row
            at += self._width

    def read(self, file: "DataFile", size: int, width: int, height: int) -> None:
        file.readinto(self._bitmap, size)
        if size < width * height:
            self._bitmap[: width * height] = zlib.decompress(self._bitmap[:size], -15)

    def blit(
        self, start: int, stride: int, x: int, y: int, width: int, height: int, solid: bool
    ) -> None:
        bitmap = self._bitmap
        pixels = self._pixels
        if solid and pixels is not None:
            at = y * self._width + x
            for _ in range(height):
                pixels[at : at + width] = bitmap[start : start + width]
                at += self._width
                start += stride
            return
        rows = height if width == stride else 1  # arrayblit has no stride
        while height:
            bitmaptools.arrayblit(self._frame, bitmap[start:], x, y, x + width, y + rows, 0)
            start += stride
            y += rows
            height -= rows

    def show(self, x: int, y: int, width: int, height: int) -> None:
        self._frame.dirty(x, y, x + width, y + height)
        self._refresh()  # at once, since a bitmap keeps only one dirty rectangle
