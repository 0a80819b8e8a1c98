"""Reading the files that people write, and writing files whole or not at all."""

import glob
import math
import os
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from .errors import Problem

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # only these have zero bytes


def read_text(path: Path, most_bytes: int) -> str:
    return to_text(path, read_bytes(path, most_bytes))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Problem(f"{path}: cannot be read: {error.strerror}.{look_alike(path)}") from error
    if len(data) > most_bytes:
        raise Problem(
            f"{path}: is over the limit of {most_bytes // 1000} KB. Is it the right file?"
        )
    return data


def look_alike(path: Path) -> str:
    """A sentence about a file of this name with another ending, which an editor may have added."""
    longer = sorted(glob.glob(glob.escape(str(path)) + ".*"))
    if os.path.isfile(path) or not longer:
        return ""
    return f" There is a {longer[0]} beside it. Rename that, or give its whole name."


def to_text(path: Path, data: bytes) -> str:
    """However an editor saved it, with plain spaces and line ends."""
    # Left to itself it takes a board's path for noise, and some UTF-8 for Windows-1252.
    readings = charset_normalizer.from_bytes(
        data,
        threshold=math.inf,
        preemptive_behaviour=False,
        cp_isolation=_WIDE if 0 in data else _NARROW,
    )
    found = max(readings, key=lambda reading: reading.encoding == "utf_8", default=None)
    text = str(found)
    if found is None or "\0" in text:
        raise Problem(f"{path}: is not a text file. Save it as plain text (UTF-8).")
    if text.startswith("{\\rtf"):  # what TextEdit saves unless told otherwise
        raise Problem(f"{path}: is rich text. Save it as plain text (UTF-8).")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.translate({0xA0: " ", 0xFEFF: None, 0x200B: None, 0x1A: None})


def write_whole(path: Path, data: bytes) -> None:
    with writing_whole(path) as file:
        file.write(data)


@contextmanager
def writing_whole(path: Path) -> Iterator[BinaryIO]:
    """Write a file, making its folder. A failure leaves what was there before."""
    partial = path.parent / f".pocketpawn-{os.getpid()}-{zlib.crc32(bytes(path)):x}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(f"{path}: cannot be written: {error.strerror}.") from error


def is_same(one: Path, other: Path) -> bool:
    """Whether two paths lead to one file, whatever links, dots or letter case they go by."""
    return os.path.exists(one) and os.path.exists(other) and one.samefile(other)
