"""The pictures that the build drew, and the names, positions and tunes that go with them.

All pixels are in one file. A pack is a table of pictures in that file, and a JSON index of their
names. The common pack is always loaded, and one other at a time.
"""

import json
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .ports.interface import Port

NOTHING = 0  # the picture with no pixels

# A picture, and each part of a group, is eight 16-bit numbers:
#   left, top, right, bottom   around the point where it is put
#   kind                       one of these, or how many parts the group has
#   size                       the bytes of its pixels or parts; for a fill, its colour
#   high, low                  those start at high * 32768 + low
FIELDS = 8
FILL = 0
SOLID = -1
SPRITE = -2
MOST_PARTS = 112
MOST_PIXELS = 3840  # in one part: the build cuts larger bitmaps into bands


class Index:
    """Each name is an attribute: a picture's number, the first of a series, a spot or a tune."""


class Art:
    def __init__(self, port: "Port") -> None:
        self._port = port
        self.file = port.open("pictures.bin")  # opening allocates, so it stays open
        self.table = array("h", bytearray(2 * FIELDS * port.config["pictures"]))
        self.index: Any = Index()
        self._read("common")
        self._byte = bytearray(1)
        self._pack = ""
        self._names: list[str] = []

    def use(self, pack: str) -> None:
        if pack != self._pack:
            self._pack = ""
            while self._names:
                delattr(self.index, self._names.pop())
            self._names = self._read(pack)
            self._pack = pack

    def byte(self, offset: int) -> int:
        """One byte of a table that is too large for the heap."""
        self.file.seek(offset)
        self.file.readinto(self._byte, 1)
        return self._byte[0]

    def _read(self, pack: str) -> "list[str]":
        file = self._port.open(pack + ".json")
        first, count, offset, names = json.loads(file.read())
        file.close()
        self.file.seek(offset)
        self.file.readinto(memoryview(self.table)[first * FIELDS :], 2 * FIELDS * count)
        for name in names:
            setattr(self.index, name, names[name])
        return list(names)
