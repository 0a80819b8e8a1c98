"""Reading the files that people write, and writing files whole or not at all."""

import codecs
import os
import unicodedata
from pathlib import Path

from .errors import Problem

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    text = _decode(data)
    if "\0" in text:
        raise Problem(f"{path}: is not a text file. Save it as plain text (UTF-8).")
    if text.startswith("{\\rtf"):  # what TextEdit saves unless told otherwise
        raise Problem(f"{path}: is rich text. Save it as plain text (UTF-8).")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.translate({0xA0: " ", 0xFEFF: None, 0x200B: None, 0x1A: None})


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:  # UTF-16 without its mark
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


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
