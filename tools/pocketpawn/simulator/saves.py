"""What stands in for the handheld's flash."""

from pathlib import Path

from ..errors import Problem
from ..files import write_whole


class Saves:
    """Gone when the program ends."""

    def __init__(self) -> None:
        self.records: dict[int, bytes] = {}

    def load(self, number: int) -> bytes:
        return self.records.get(number, b"")

    def store(self, number: int, data: bytes) -> None:
        self.records[number] = data

    def tidy(self) -> None:
        pass


class FolderSaves(Saves):
    """Laid out like the `saves` folder on a handheld, so files can be copied either way."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise Problem(f"{folder}: is a file. Saves need a folder.")
        self._folder = folder

    def load(self, number: int) -> bytes:
        try:
            return (self._folder / f"{number}.sav").read_bytes()
        except OSError:
            return b""

    def store(self, number: int, data: bytes) -> None:
        try:
            write_whole(self._folder / f"{number}.sav", data)
        except Problem as problem:
            raise OSError(str(problem)) from problem
