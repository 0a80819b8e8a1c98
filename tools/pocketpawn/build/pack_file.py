"""Writes packs into the one file that the firmware's art module reads."""

import json
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator

from pocketpawn_firmware.engine.art import (
    BITMAP,
    DIRECTORY_BYTES,
    FIELDS,
    FILL,
    MOST_CODED,
    MOST_PARTS,
)

from ..art import runs
from ..art.drawing.bitmaps import Part, bounds_of
from ..art.drawing.colours import palette, rgb565
from ..art.pack import Pack
from ..errors import Problem
from ..hardware.runtimes import Runtime

_ENTRY = struct.Struct(f"<{FIELDS}h")
_SMALL_BYTES = 300  # a letter, say: not worth the time that decoding takes
_INDEX_PIECE = 200  # bytes, unless one value is longer
_Coder = Callable[[bytes, int], bytes] | None  # of pixels, given their width


def _bands(part: Part, most_pixels: int) -> Iterator[Part]:
    """Cut so that each fits the handheld's buffer."""
    if len(part.pixels) <= most_pixels:
        yield part
        return
    rows = most_pixels // part.width
    for top in range(0, part.height, rows):
        pixels = part.pixels[top * part.width : (top + rows) * part.width]
        yield part._replace(y=part.y + top, height=len(pixels) // part.width, pixels=pixels)


def _rare(packs: Iterable[Pack]) -> set[bytes]:
    """The bitmaps that are in no other kind of picture."""
    parts = [part for pack in packs for picture in pack.pictures for part in picture]
    return {part.pixels for part in parts} - {part.pixels for part in parts if not part.is_rare}


def _deflate(pixels: bytes, width: int) -> bytes:
    return zlib.compress(pixels, 9, wbits=-12)


class _File:
    """The one file of pictures. Whatever appears twice is stored once."""

    def __init__(self, runtime: Runtime, rare: set[bytes]) -> None:
        self.data = bytearray(DIRECTORY_BYTES)
        self._runtime = runtime
        self._rare = rare
        self._stored: dict[tuple[bytes, int, _Coder], tuple[int, int, int]] = {}

    def append(self, content: bytes) -> int:
        self.data += content
        return len(self.data) - len(content)

    def entry(self, picture: tuple[Part, ...]) -> bytes:
        entries = [entry for part in picture for entry in self._entries(part)]
        if len(entries) > MOST_PARTS:
            raise Problem(f"A board is too crowded to draw: one picture has {len(entries)} parts.")
        if len(entries) > 1:
            return _ENTRY.pack(*bounds_of(picture), len(entries), *self._store(b"".join(entries)))
        return entries[0] if entries else bytes(_ENTRY.size)

    def _entries(self, part: Part) -> Iterator[bytes]:
        coder: _Coder = None
        if self._runtime.decodes_runs:
            coder = runs.encode
        elif part.pixels in self._rare:
            coder = _deflate  # which is slow to undo
        for band in _bands(part, self._runtime.most_pixels):
            bounds = bounds_of([band])
            if band.pixels:
                yield _ENTRY.pack(*bounds, BITMAP, *self._store(band.pixels, band.width, coder))
            else:
                yield _ENTRY.pack(*bounds, FILL, band.colour, 0, 0)

    def _store(self, content: bytes, width: int = 0, coder: _Coder = None) -> tuple[int, int, int]:
        """Its size, and its offset in two halves."""
        key = content, width, coder
        if key not in self._stored:
            coded = coder(content, width) if coder and len(content) > _SMALL_BYTES else content
            kept = coded if len(coded) < min(len(content), MOST_CODED) else content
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


def write_packs(packs: dict[str, Pack], runtime: Runtime) -> dict[str, bytes]:
    file = _File(runtime, _rare(packs.values()))
    directory = {}
    for name, pack in packs.items():
        for key, content in pack.blobs.items():
            pack.index[key] = file.append(content) if content else 0
        entries = b"".join(map(file.entry, pack.pictures))
        directory[name] = [file.append(entries + _index(pack)), pack.first, len(pack.pictures)]
    most = max(pack.first + len(pack.pictures) for pack in packs.values())
    head = json.dumps([most, directory], separators=(",", ":")).encode()
    if len(head) > DIRECTORY_BYTES:
        raise Problem(
            f"The directory of {len(packs)} packs takes {len(head)} bytes, and has room for "
            f"{DIRECTORY_BYTES}. Raise DIRECTORY_BYTES in the firmware's art.py."
        )
    file.data[:DIRECTORY_BYTES] = head.ljust(DIRECTORY_BYTES)
    colours = [rgb565(colour) for colour in palette()]
    return {
        "pictures.bin": bytes(file.data),
        "palette.bin": struct.pack(">256H", *colours, *[0] * (256 - len(colours))),
    }
