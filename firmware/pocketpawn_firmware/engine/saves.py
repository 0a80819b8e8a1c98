"""Saves that survive a power cut. docs/formats.md gives the format.

A slot has two copies, written in turn, so a torn write spoils only the newer. A save that this
bundle cannot use moves to a third place before its copy is needed. One that is whole,
but holds what cannot be, moves to a place of its own, so that it pushes no good save out.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ports.interface import Port

FORMAT = 1
NO_BOARD = bytes(4)

SETTINGS_SLOT = 0
ERROR_SLOT = 1  # and after it each game has two: played here, and table mode

# What the notice screen can say: that something went wrong, or why a save cannot be used.
OOPS = 0
OTHER_BOARD = 1
NEWER = 2
DAMAGED = 3

_KEPT = 2
_IMPOSSIBLE = 128  # added to the number of a record that holds what cannot be
_HEAD = 6  # format, sequence, board
_CHECKSUM = 4


def _sealed(body: bytes) -> bytes:
    return body + struct.pack("<I", crc32(body))


def _is_whole(record: bytes) -> bool:
    return len(record) >= _HEAD + _CHECKSUM and record == _sealed(record[:-_CHECKSUM])


def _is_worth_keeping(record: bytes) -> bool:
    """A finished game is not."""
    return record[0] != FORMAT or len(record) > _HEAD + _CHECKSUM


class Slot:
    def __init__(self, port: "Port", number: int, board: bytes = NO_BOARD) -> None:
        self._port = port
        self._first = 3 * number
        self._board = board
        self.number = number
        self.pending: bytes | bytearray | None = None  # to be written when the screen is still
        self.payload = b""
        self.trouble = 0  # or why there is no payload
        self.failed = False
        self._chosen = 0  # the place that the payload came from
        self._refused: list[int] = []  # places, in case the flash would not let them be cleared
        self._choose()

    def check(self, is_possible: "Callable[[bytes], bool]") -> None:
        """Put aside each payload that is refused, until there is one that is not, or none."""
        while self.payload and not is_possible(self.payload):
            number = self._first + self._chosen
            try:
                self._port.store(_IMPOSSIBLE + number, self._record(self._chosen))
                self._port.store(number, b"")
            except OSError:
                self.failed = True
            self._refused.append(self._chosen)
            self._choose()
            self.trouble = 0 if self.payload else DAMAGED

    def _record(self, place: int) -> bytes:
        return b"" if place in self._refused else self._port.load(self._first + place)

    def _choose(self) -> None:
        copies = [self._record(0), self._record(1)]
        whole = [copy for copy in (0, 1) if _is_whole(copies[copy])]
        if len(whole) == 2 and (copies[1][1] - copies[0][1]) & 0xFF < 0x80:
            whole.reverse()  # newest first
        self._sequence = copies[whole[0]][1] if whole else 0
        ours = [copy for copy in whole if self._fits(copies[copy])]
        others = [copy for copy in whole if copy not in ours]
        self._next = 1 - (ours + others + [1])[0]
        self._to_keep = others[0] if others and _is_worth_keeping(copies[others[0]]) else -1
        self._chosen = ours[0] if ours else _KEPT
        record = self._record(self._chosen) if ours or others else b""
        self.payload = record[_HEAD:-_CHECKSUM] if _is_whole(record) and self._fits(record) else b""
        if self._to_keep >= 0 and not ours and not self.payload:
            self.trouble = OTHER_BOARD if copies[self._to_keep][0] == FORMAT else NEWER
        elif copies[0] and copies[1] and not whole:
            self.trouble = DAMAGED

    def write(self) -> None:
        """Write what is pending, or note that the flash would not take it."""
        payload = bytes(self.pending or b"")
        self.pending = None
        sequence = (self._sequence + 1) & 0xFF
        record = _sealed(bytes((FORMAT, sequence)) + self._board + payload)
        try:
            if self._next == self._to_keep:
                self._port.store(self._first + _KEPT, self._port.load(self._first + self._next))
                self._to_keep = -1
            self._port.store(self._first + self._next, record)
            if self._chosen == _KEPT and self.payload:  # or a finished game could come back
                self._port.store(self._first + _KEPT, b"")
                self._chosen = self._next
        except OSError:
            self.failed = True
        else:
            self.failed = False
            self._sequence = sequence
            self._next = 1 - self._next

    def _fits(self, record: bytes) -> bool:
        return record[0] == FORMAT and record[2:_HEAD] == self._board
