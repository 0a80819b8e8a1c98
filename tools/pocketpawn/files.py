"""Reading the files that people write, and writing files whole or not at all."""

import math
import os
import unicodedata
from pathlib import Path

import charset_normalizer

from .errors import Problem

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # only these have zero bytes


def read_text(path: Path, most_bytes: int) -> str:
    """A text file, however an editor saved it, with plain spaces and line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Problem(f"{path}: cannot be read: {error.strerror}.") from error
    if len(data) > most_bytes:
        raise Problem(
            f"{path}: is over the limit of {most_bytes // 1000} KB. Is it the right file?"
        )
    # With no threshold, since a board's path looks like noise to it.
    found = charset_normalizer.from_bytes(
        data,
        threshold=math.inf,
        preemptive_behaviour=False,
        cp_isolation=_WIDE if 0 in data else _NARROW,
    ).best()
    text = str(found)
    if found is None or "\0" in text:
        raise Problem(f"{path}: is not a text file. Save it as plain text (UTF-8).")
    if text.startswith("{\\rtf"):  # what TextEdit saves unless told otherwise
        raise Problem(f"{path}: is rich text. Save it as plain text (UTF-8).")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.translate({0xA0: " ", 0xFEFF: None, 0x200B: None, 0x1A: None})


def write_whole(path: Path, data: bytes) -> None:
    """Write a file, making its folder. A failure leaves what was there before."""
    partial = path.parent / f".{path.name}.{os.getpid()}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(f"{path}: cannot be written: {error.strerror}.") from error
