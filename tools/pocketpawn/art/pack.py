"""Writes pictures into the packs that the firmware's art module reads."""

import json
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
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
_INDEX_PIECE = 200  # bytes, unless one value is longer
_Coder = Callable[[bytes, int], bytes] | None  # of pixels, given their width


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


def _bands(part: Part, most_pixels: int) -> Iterator[Part]:
    """Cut so that each fits the handheld's buffer."""
    if len(part.pixels) <= most_pixels:
        yield part
        return
    rows = most_pixels // part.width
    for top in range(0, part.height, rows):
        pixels = part.pixels[top * part.width : (top + rows) * part.width]
        yield replace(part, y=part.y + top, height=len(pixels) // part.width, pixels=pixels)


def _seldom_drawn(packs: Iterable[Pack]) -> set[bytes]:
    """The bitmaps that are in no other kind of picture."""
    seldom: set[bytes] = set()
    often: set[bytes] = set()
    for pack in packs:
        for picture in pack.pictures:
            kind = seldom if picture in pack.seldom_drawn else often
            kind.update(part.pixels for part in picture.parts)
    return seldom - often


def _deflate(pixels: bytes, width: int) -> bytes:
    return zlib.compress(pixels, 9, wbits=-12)


class _File:
    """The one file of pictures. Whatever appears twice is stored once."""

    def __init__(self, runtime: str, seldom_drawn: set[bytes]) -> None:
        self.data = bytearray(DIRECTORY_BYTES)
        self._runtime = runtime
        self._seldom_drawn = seldom_drawn
        self._stored: dict[tuple[bytes, int, _Coder], tuple[int, int, int]] = {}

    def append(self, content: bytes) -> int:
        self.data += content
        return len(self.data) - len(content)

    def entry(self, picture: Picture) -> bytes:
        entries = [entry for part in picture.parts for entry in self._entries(part)]
        if len(entries) > MOST_PARTS:
            raise Problem(f"A board is too crowded to draw: one picture has {len(entries)} parts.")
        if len(entries) > 1:
            return _ENTRY.pack(*picture.bounds, len(entries), *self._store(b"".join(entries)))
        return entries[0] if entries else bytes(_ENTRY.size)

    def _entries(self, part: Part) -> Iterator[bytes]:
        # With no assembler, CircuitPython can only inflate. That is slow, and needs a gap in the
        # heap as long as the band.
        coder: _Coder = None
        if self._runtime == "micropython":
            coder, most_pixels = runs.encode, MOST_PIXELS
        elif part.pixels in self._seldom_drawn:
            coder, most_pixels = _deflate, CIRCUITPYTHON_PIXELS // 2
        else:
            most_pixels = CIRCUITPYTHON_PIXELS
        for band in _bands(part, most_pixels):
            bounds = Picture((band,)).bounds
            if band.pixels:
                yield _ENTRY.pack(*bounds, BITMAP, *self._store(band.pixels, band.width, coder))
            else:
                yield _ENTRY.pack(*bounds, FILL, band.colour, 0, 0)

    def _store(self, content: bytes, width: int = 0, coder: _Coder = None) -> tuple[int, int, int]:
        """Its size, and its offset in two halves."""
        key = content, width, coder
        if key not in self._stored:
            coded = coder(content, width) if coder and len(content) > _SMALL_BYTES else content
            kept = min(content, coded, key=len)
            self._stored[key] = len(kept), *divmod(self.append(kept), 1 << 15)
        return self._stored[key]


def _index(pack: Pack) -> bytes:
    pieces = [""]
    for name, value in pack.index.items():
        entry = json.dumps({name: value}, separators=(",", ":"))[1:-1]
        if pieces[-1] and len(pieces[-1] + entry) > _INDEX_PIECE:
            pieces.append("")
        pieces[-1] += f",{entry}"
    coded = (f"{{{piece[1:]}}}".encode() for piece in pieces)
    return b"".join(struct.pack("<H", len(piece)) + piece for piece in (*coded, b""))


def write_packs(packs: dict[str, Pack], runtime: str) -> dict[str, bytes]:
    file = _File(runtime, _seldom_drawn(packs.values()))
    directory = {}
    for name, pack in packs.items():
        for key, content in pack.tables.items():
            pack.index[key] = file.append(content) if content else None
        table = b"".join(map(file.entry, pack.pictures))
        directory[name] = [file.append(table + _index(pack)), pack.first, len(pack.pictures)]
    most = max(pack.first + len(pack.pictures) for pack in packs.values())
    head = json.dumps([most, directory], separators=(",", ":")).encode()
    struct.pack_into(f"{DIRECTORY_BYTES}s", file.data, 0, head.ljust(DIRECTORY_BYTES))
    colours = [rgb565(colour) for colour in palette()]
    return {
        "pictures.bin": bytes(file.data),
        "palette.bin": struct.pack(">256H", *colours, *[0] * (256 - len(colours))),
    }
