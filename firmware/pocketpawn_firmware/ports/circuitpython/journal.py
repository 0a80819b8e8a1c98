"""Saves in `microcontroller.nvm`, which is one flash sector.

Writing on to blank bytes only programs them. Any other write erases the sector first, and a power
cut just then loses everything. So records are appended, each as its number, its length and its
bytes, and the last one of a number counts. A torn one fails the save's own checksum.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARK = b"PPJ1"
_BLANK = b"\xff"


class Journal:
    def __init__(self, nvm: "Any") -> None:
        self._nvm = nvm
        self._latest: dict[int, int] = {}  # where each number's last record starts
        self._end = 0
        self._scan()

    def load(self, number: int) -> bytes:
        at = self._latest.get(number)
        return b"" if at is None else bytes(self._nvm[at + 2 : at + 2 + self._nvm[at + 1]])

    def store(self, number: int, data: bytes) -> None:
        record = bytes((number, len(data))) + data
        added = record if self._end else _MARK + record
        end = self._end + len(added)
        if bytes(self._nvm[self._end : end]) == _BLANK * len(added):
            self._nvm[self._end : end] = added
            self._latest[number] = end - len(record)
            self._end = end
        else:
            self._rewrite(self._in_use(number) + record)

    def tidy(self) -> None:
        """Erase now, between games, if the next game might otherwise have to."""
        in_use = self._in_use(-1)
        if self._end - len(in_use) > len(self._nvm) // 8:
            self._rewrite(in_use)

    def _in_use(self, but: int) -> bytes:
        records = _MARK
        for number in self._latest:
            if number != but:
                data = self.load(number)
                records += bytes((number, len(data))) + data
        return records

    def _rewrite(self, records: bytes) -> None:
        if len(records) > len(self._nvm):
            raise OSError("nvm is full")
        self._nvm[:] = records + _BLANK * (len(self._nvm) - len(records))
        self._scan()

    def _scan(self) -> None:
        nvm = self._nvm
        self._latest = {}
        at = len(_MARK) if bytes(nvm[: len(_MARK)]) == _MARK else 0
        while at and at + 2 <= len(nvm) and nvm[at] != _BLANK[0]:
            if at + 2 + nvm[at + 1] <= len(nvm):
                self._latest[nvm[at]] = at
            at += 2 + nvm[at + 1]
        self._end = at
