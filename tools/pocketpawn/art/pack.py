"""Writes pictures into the packs that the firmware's art module reads."""

import json
import struct
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pocketpawn_firmware.art import FIELDS, FILL, MOST_PARTS, MOST_PIXELS, PACKS, SOLID, SPRITE

from .. import runs
from .colours import palette, rgb565
from .picture import NOTHING, Part, Picture

_ENTRY = struct.Struct(f"<{FIELDS}h")
_SMALL_BYTES = 400  # bitmaps up to this size are mostly letters


class Pack:
    """Numbered pictures, and the names that a screen finds them and its positions by."""

    def __init__(self, first: int = 0) -> None:
        self.first = first
        self.pictures: list[Picture] = [] if first else [NOTHING]
        self.index: dict[str, Any] = {}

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


def write_packs(packs: dict[str, Pack], coded: bool) -> dict[str, bytes]:
    """The files. Whatever appears twice is stored once, in the first pack that has it."""
    data = {name: bytearray() for name in PACKS}
    for name, pack in packs.items():
        data[name] += bytes(_ENTRY.size * len(pack.pictures))
    stored: dict[bytes, tuple[int, int, int]] = {}

    def store(name: str, content: bytes, is_bitmap: bool) -> tuple[int, int, int]:
        if content not in stored:
            kept = content
            if len(content) <= _SMALL_BYTES and is_bitmap:
                name = "type"  # a line of text is a seek for each letter, and a short file is quick
            elif coded and is_bitmap:
                kept = min(content, runs.encode(content), key=len)
            stored[content] = len(kept), *divmod(PACKS.index(name) << 21 | len(data[name]), 1 << 15)
            data[name] += kept
        return stored[content]

    def entry(name: str, parts: tuple[Part, ...]) -> bytes:
        bounds = Picture(parts).bounds
        if len(parts) > MOST_PARTS:
            raise ValueError(f"a picture in {name} has {len(parts)} parts")
        if len(parts) > 1:
            listed = b"".join(entry(name, (part,)) for part in parts)
            return _ENTRY.pack(*bounds, len(parts), *store(name, listed, False))
        if not parts or not parts[0].pixels:
            return _ENTRY.pack(*bounds, FILL, parts[0].colour if parts else 0, 0, 0)
        pixels = parts[0].pixels
        return _ENTRY.pack(*bounds, SPRITE if 0 in pixels else SOLID, *store(name, pixels, True))

    files = {}
    for name, pack in packs.items():
        table = b"".join(entry(name, _bands(picture)) for picture in pack.pictures)
        data[name][: len(table)] = table
        index = [pack.first, len(pack.pictures), pack.index]
        files[f"{name}.json"] = json.dumps(index, separators=(",", ":")).encode()
    colours = [rgb565(colour) for colour in palette()]
    files["palette.bin"] = struct.pack(">256H", *colours, *[0] * (256 - len(colours)))
    return files | {f"{name}.art": bytes(content) for name, content in data.items()}
