"""Writes pictures into the packs that the firmware's art module reads."""

import json
import struct
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from pocketpawn_firmware.art import FIELDS, FILL, MOST_PARTS, MOST_PIXELS, SOLID, SPRITE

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


def _bands(picture: Picture) -> tuple[Part, ...]:
    """Its parts, cut so that each fits the handheld's buffer."""
    bands = []
    for part in picture.parts:
        if len(part.pixels) <= MOST_PIXELS:
            bands.append(part)
            continue
        rows = MOST_PIXELS // part.width
        for top in range(0, part.height, rows):
            pixels = part.pixels[top * part.width : (top + rows) * part.width]
            height = len(pixels) // part.width
            bands.append(replace(part, y=part.y + top, height=height, pixels=pixels))
    return tuple(bands)


def _deflate(pixels: bytes) -> bytes:
    return zlib.compress(pixels, 9, wbits=-12)


def write_packs(packs: dict[str, Pack], runtime: str) -> dict[str, bytes]:
    """The data files. Whatever appears twice is stored once."""
    data = bytearray()
    stored: dict[bytes, tuple[int, int, int]] = {}

    def store(content: bytes, code: Callable[[bytes], bytes] = bytes) -> tuple[int, int, int]:
        if content not in stored:
            kept = min(content, code(content), key=len) if len(content) > _SMALL_BYTES else content
            stored[content] = len(kept), *divmod(len(data), 1 << 15)
            data.extend(kept)
        return stored[content]

    def entry(parts: tuple[Part, ...], code: Callable[[bytes], bytes]) -> bytes:
        bounds = Picture(parts).bounds
        if len(parts) > MOST_PARTS:
            raise Problem(f"A board is too crowded to draw: one picture has {len(parts)} parts.")
        if len(parts) > 1:
            listed = b"".join(entry((part,), code) for part in parts)
            return _ENTRY.pack(*bounds, len(parts), *store(listed))
        if not parts or not parts[0].pixels:
            return _ENTRY.pack(*bounds, FILL, parts[0].colour if parts else 0, 0, 0)
        pixels = parts[0].pixels
        return _ENTRY.pack(*bounds, SPRITE if 0 in pixels else SOLID, *store(pixels, code))

    def coding(pack: Pack, picture: Picture) -> Callable[[bytes], bytes]:
        """Runs need the assembler. CircuitPython can only inflate, which is too slow for most."""
        if runtime == "micropython":
            return runs.encode
        return _deflate if picture in pack.seldom_drawn else bytes

    files = {}
    for name, pack in packs.items():
        table = b"".join(entry(_bands(picture), coding(pack, picture)) for picture in pack.pictures)
        for key, content in pack.tables.items():
            pack.index[key] = len(data) if content else None
            data.extend(content or b"")
        index = [pack.first, len(pack.pictures), len(data), pack.index]
        data.extend(table)
        files[f"{name}.json"] = json.dumps(index, separators=(",", ":")).encode()
    colours = [rgb565(colour) for colour in palette()]
    files["palette.bin"] = struct.pack(">256H", *colours, *[0] * (256 - len(colours)))
    return files | {"pictures.bin": bytes(data)}
