"""Serves the bundle's modules from one file, as a file system that can only be imported from.

An import looks in its folder four times, and LittleFS takes 3 ms over each look. It also gives
each small file 4 KB. The file's first line is JSON, and has for each module's path where the module
starts after that line, and its size.
"""

import io
import json
import sys

import vfs

_MOUNTED_AT = "/pocketpawn_code"
_IS_FILE = 0x8000
_IS_FOLDER = 0x4000
_NOT_FOUND = 2


class Archive:
    def __init__(self) -> None:
        self._file = open("pocketpawn_data/code.bin", "rb")
        self._places: dict[str, list[int]] = json.loads(self._file.readline())
        self._start = self._file.tell()

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path in self._places:
            return (_IS_FILE,) + (0,) * 9
        if path in ("/pocketpawn_core", "/pocketpawn_firmware"):
            return (_IS_FOLDER,) + (0,) * 9
        raise OSError(_NOT_FOUND)

    def open(self, path: str, mode: str) -> object:
        start, size = self._places[path]
        self._file.seek(self._start + start)
        return io.BytesIO(self._file.read(size))


vfs.mount(Archive(), _MOUNTED_AT)
sys.path.insert(0, _MOUNTED_AT)
del sys.modules["pocketpawn_firmware"]  # which was found outside, with only this module in it
