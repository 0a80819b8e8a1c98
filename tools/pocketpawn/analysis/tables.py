"""The `.star` file: a trained table for the star player, kept beside its board file."""

import struct
import zlib
from pathlib import Path

from pocketpawn_core.raisins import TRACKS, Raisins
from pocketpawn_core.star import COUNT_PAGES, RIVALS

from .. import boards
from ..boards import Board
from ..errors import Problem

SUFFIX = ".star"
_MARK = b"STAR"
_VERSION = 1
_HEADER = struct.Struct("<4sHI")  # the mark, the version, the board's identity
_CHECKSUM = struct.Struct("<I")  # of the header and the table; it lies between them
_MOST_BYTES = 1 << 20  # more than the largest board needs


def table_size(game: Raisins) -> int:
    return (COUNT_PAGES + game.openings * TRACKS * RIVALS) * len(game.before) ** 2


def path_for(board: Board) -> Path:
    return board.path.with_suffix(SUFFIX)


def pack(board: Board, table: bytes) -> bytes:
    header = _HEADER.pack(_MARK, _VERSION, board.identity)
    return header + _CHECKSUM.pack(zlib.crc32(header + table)) + table


def table_for(board: Board) -> bytes | None:
    """The table beside the board's file, or else a built-in one made for the same rules."""
    game = board.new_game()
    if not isinstance(game, Raisins):
        return None
    for path in (path_for(board), *(own.with_suffix(SUFFIX) for own in boards.built_in().values())):
        if path.exists():
            identity, table = _read(path, board)
            if identity == board.identity:
                if len(table) != table_size(game):
                    raise _unusable(path, board, "is the wrong size for its board")
                return table
    return None


def missing_note(board: Board) -> str:
    """What to tell someone whose board has no table."""
    why = "has changed since it was trained" if path_for(board).exists() else "has no trained table"
    return (
        f"{board.path}: {why}, so star plays by a weaker rule of thumb. "
        f'Make a table with: pocketpawn train --board "{board.path}"'
    )


def _read(path: Path, board: Board) -> tuple[int, bytes]:
    try:
        with path.open("rb") as file:
            header, checksum = file.read(_HEADER.size), file.read(_CHECKSUM.size)
            table = file.read(_MOST_BYTES)
    except OSError as error:
        raise Problem(f"{path}: cannot be read: {error.strerror}.") from error
    if len(header) < _HEADER.size or not header.startswith(_MARK):
        raise _unusable(path, board, "is not a table for the star player")
    _, version, identity = _HEADER.unpack(header)
    if version != _VERSION:
        raise _unusable(path, board, f"is in format {version}, and this version reads {_VERSION}")
    if checksum != _CHECKSUM.pack(zlib.crc32(header + table)):
        raise _unusable(path, board, "is damaged")
    return identity, table


def _unusable(path: Path, board: Board, why: str) -> Problem:
    return Problem(
        f'{path}: {why}. Delete it, or make it again: pocketpawn train --board "{board.path}"'
    )
