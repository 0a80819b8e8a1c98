"""The pictures that the build drew, and the names, positions and tunes that go with them.

A pack is a file of pixels that starts with a table of its pictures, and a JSON index. The common
pack's index is always loaded, and one game's at a time.
"""

import json
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .ports.interface import Port

PACKS = ("common", "type", "candy", "chutes", "raisins")
NOTHING = 0  # the picture with no pixels

# A picture, and each part of a group, is eight 16-bit numbers:
#   left, top, right, bottom   around the point where it is put
#   kind                       one of these, or how many parts the group has
#   size                       the bytes of its pixels or parts; for a fill, its colour
#   high, low                  where those are: high * 32768 + low is pack * 2**21 + offset
FIELDS = 8
FILL = 0
SOLID = -1
SPRITE = -2
MOST_PARTS = 128
MOST_PIXELS = 4096  # in one part: the build cuts larger bitmaps into bands


class Art:
    def __init__(self, port: "Port") -> None:
        self._port = port
        self.files = [port.open(pack + ".art") for pack in PACKS]  # opening allocates, so do it now
        self.table = array("h", bytearray(2 * FIELDS * port.config["pictures"]))
        self.index: dict[str, Any] = {}
        self._read("common")
        self._game = ""
        self._game_names: list[str] = []

    def use(self, game: str) -> None:
        if game != self._game:
            self._game = ""
            while self._game_names:
                del self.index[self._game_names.pop()]
            self._game_names = list(self._read(game))
            self._game = game

    def _read(self, pack: str) -> "dict[str, Any]":
        file = self._port.open(pack + ".json")
        names: dict[str, Any]
        first, count, names = json.loads(file.read())
        file.close()
        file = self.files[PACKS.index(pack)]
        file.seek(0)
        file.readinto(memoryview(self.table)[first * FIELDS :], 2 * FIELDS * count)
        self.index.update(names)
        return names
