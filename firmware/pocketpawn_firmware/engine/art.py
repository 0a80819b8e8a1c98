"""The pictures that the build drew, and the names, positions and tunes that go with them.

It is all in one file, which starts with a directory of packs. A pack is an entry for each
picture, then a JSON index of their names, in pieces that each follow their length: beside a game's
code the heap may have no gap for it whole. The common pack is always loaded, with one other.
"""

import json
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketpawn_names import PackName

    from ..ports.interface import Port

DIRECTORY_BYTES = 640
NOTHING = 0  # the picture with no pixels

# A picture, and each part of a group, is eight 16-bit numbers:
#   left, top, right, bottom   around the point where it is put
#   kind                       one of these, or how many parts the group has
#   size                       the bytes of its pixels or parts; for a fill, its colour
#   high, low                  those start at high * 32768 + low
FIELDS = 8
FILL = 0
BITMAP = -1
MOST_PARTS = 112
MOST_PIXELS = 3840  # in one part: the build cuts larger bitmaps into bands
MOST_CODED = 1920  # bytes of a bitmap in codes: one that would take more is left as it is
CIRCUITPYTHON_PIXELS = 1920  # in one part, where heap is scarcer


class Index:
    """Each name is an attribute: a picture's number, the first of a series, a spot or a tune.

    `make lint` lists the names of each pack as a class in `pocketpawn_names`, for the type checker.
    """


class Art:
    def __init__(self, port: "Port") -> None:
        self.file = port.open("pictures.bin")  # opening allocates, so it stays open
        self.entries = array("h", bytearray(2 * FIELDS * self._directory()[0]))
        self.index: Any = Index()
        self._read("common")
        self._byte = bytearray(1)
        self._pack: PackName = "common"
        self._names: list[str] = []

    def use(self, pack: "PackName") -> None:
        if pack != self._pack:
            self._pack = "common"
            while self._names:
                delattr(self.index, self._names.pop())
            self._names = self._read(pack)
            self._pack = pack

    def byte(self, offset: int) -> int:
        """One byte of data that is too large for the heap."""
        self.file.seek(offset)
        self.file.readinto(self._byte, 1)
        return self._byte[0]

    def _directory(self) -> "Any":
        """The most pictures that are loaded at once, and where each pack is."""
        self.file.seek(0)
        return json.loads(self.file.read(DIRECTORY_BYTES))

    def _read(self, pack: "PackName") -> "list[str]":
        offset, first, count = self._directory()[1][pack]
        self.file.seek(offset)
        self.file.readinto(memoryview(self.entries)[first * FIELDS :], 2 * FIELDS * count)
        names = []
        while size := int.from_bytes(self.file.read(2), "little"):
            piece = json.loads(self.file.read(size))
            for name in piece:
                setattr(self.index, name, piece[name])
                names.append(name)
        return names
