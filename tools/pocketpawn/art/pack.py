"""Writes pictures into the packs that the firmware's art module reads."""

import json
import struct
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pocketpawn_firmware.art import (
    BITMAP,
    CIRCUITPYTHON_PIXELS,
    DIRECTORY_BYTES,
    FIELDS,
    FILL,
    MOST_PARTS,
    MOST_PIXELS,
)

from .. import runs
from ..errors import Problem
from .colours import palette, rgb565
from .picture import NOTHING, Part, Picture

_ENTRY = struct.Struct(f"<{FIELDS}h")
_SMALL_BYTES = 400  # a letter, say: not worth the time that decoding takes


class Pack:
    """Numbered pictures, and the names that a screen finds them and its positions by."""

    def __init__(self, first: int = 0) -> None:
        self.first = first
        self.pictures: list[Picture] = [] if first else [NOTHING]
        self.index: dict[str, Any] = {}
        self.tables: dict[str, bytes | None] = {}  # each one's name gives its offset, or None
        self.seldom_drawn: set[Picture] = set()

    def __setitem__(self, name: str, pictures: Picture | Iterable[Picture]) -> None:
        """Name a picture, or the first of a series."""
        self.index[name] = self.series([pictures] if isinstance(pictures, Picture) else pictures)

    def series(self, pictures: Iterable[Picture]) -> int:
        first = self.first + len(self.pictures)
        self.pictures += pictures
        return first

    def numbers(self, pictures: Iterable[Picture]) -> list[int]:
        """A number for each picture, the same for those that are alike."""
        known = {NOTHING: 0}
        listed = list(pictures)
        for picture in listed:
            if picture not in known:
                known[picture] = self.series([picture])
        return [known[picture] for picture in listed]

    def seldom(self, pictures: Iterable[Picture]) -> list[Picture]:
        """Mark pictures that nothing moves over, so that they may be slow to unpack."""
        listed = list(pictures)
        self.seldom_drawn.update(listed)
        return listed

    def note(self, **values: Any) -> None:
        self.index |= values


def _bands(picture: Picture, most_pixels: int) -> tuple[Part, ...]:
    """Its parts, cut so that each fits the handheld's buffer."""
    bands = []
    for part in picture.parts:
        if len(part.pixels) <= most_pixels:
            bands.append(part)
            continue
        rows = most_pixels // part.width
        for top in range(0, part.height, rows):
            pixels = part.pixels[top * part.width : (top + rows) * part.width]
            height = len(pixels) // part.width
            bands.append(replace(part, y=part.y + top, height=height, pixels=pixels))
    return tuple(bands)


class _File:
    """The one file of pictures. Whatever appears twice is stored once."""

    def __init__(self, runtime: str) -> None:
        self.data = bytearray(DIRECTORY_BYTES)
        self._runtime = runtime
        self._stored: dict[tuple[bytes, int, bool], tuple[int, int, int]] = {}

    def append(self, content: bytes) -> int:
        self.data += content
        return len(self.data) - len(content)

    def entry(self, picture: Picture, seldom_drawn: bool) -> bytes:
        parts = _bands(
            picture, MOST_PIXELS if self._runtime == "micropython" else CIRCUITPYTHON_PIXELS
        )
        if len(parts) > MOST_PARTS:
            raise Problem(f"A board is too crowded to draw: one picture has {len(parts)} parts.")
        if len(parts) > 1:
            listed = b"".join(self.entry(Picture((part,)), seldom_drawn) for part in parts)
            return _ENTRY.pack(*picture.bounds, len(parts), *self._store(listed))
        if not parts or not parts[0].pixels:
            return _ENTRY.pack(*picture.bounds, FILL, parts[0].colour if parts else 0, 0, 0)
        [part] = parts
        where = self._store(part.pixels, part.width, seldom_drawn)
        return _ENTRY.pack(*picture.bounds, BITMAP, *where)

    def _store(
        self, content: bytes, width: int = 0, seldom_drawn: bool = False
    ) -> tuple[int, int, int]:
        """Its size, and its offset in two halves. A bitmap has a width."""
        # With no assembler, CircuitPython can only inflate, which is slow and needs heap. So a
        # deflated bitmap must not stand in for the same one in a picture that is often drawn.
        deflated = seldom_drawn and self._runtime == "circuitpython"
        key = content, width, deflated
        if key not in self._stored:
            coded = content
            if width and len(content) > _SMALL_BYTES:
                if self._runtime == "micropython":
                    coded = runs.encode(content, width)
                elif deflated:
                    coded = zlib.compress(content, 9, wbits=-12)
            kept = min(content, coded, key=len)
            self._stored[key] = len(kept), *divmod(self.append(kept), 1 << 15)
        return self._stored[key]


def write_packs(packs: dict[str, Pack], runtime: str) -> dict[str, bytes]:
    file = _File(runtime)
    directory = {}
    for name, pack in packs.items():
        for key, content in pack.tables.items():
            pack.index[key] = file.append(content) if content else None
        table = b"".join(
            file.entry(picture, picture in pack.seldom_drawn) for picture in pack.pictures
        )
        index = json.dumps(pack.index, separators=(",", ":")).encode()
        directory[name] = [file.append(table + index), pack.first, len(pack.pictures), len(index)]
    most = max(pack.first + len(pack.pictures) for pack in packs.values())
    head = json.dumps([most, directory], separators=(",", ":")).encode()
    struct.pack_into(f"{DIRECTORY_BYTES}s", file.data, 0, head.ljust(DIRECTORY_BYTES))
    colours = [rgb565(colour) for colour in palette()]
    return {
        "pictures.bin": bytes(file.data),
        "palette.bin": struct.pack(">256H", *colours, *[0] * (256 - len(colours))),
    }
