"""The firmware's port to a desktop."""

import io
import json
import os
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from .. import runs
from ..errors import Problem
from ..files import write_whole
from ..panel import to_image


class DataFile(io.BytesIO):
    def readinto(self, buffer: Any, size: int = -1, /) -> int:
        """With MicroPython's second argument."""
        return super().readinto(memoryview(buffer).cast("B")[:size])


class Canvas:
    is_quick = True

    def __init__(self, width: int, height: int, palette: bytes) -> None:
        self.shows = 0
        self.pixels_sent = 0
        self._rows = np.zeros(0, np.uint8)
        self._palette = np.frombuffer(palette, ">u2")
        self._frame = np.zeros((height, width), np.uint8)
        self._panel = (
            self._frame.copy()
        )  # apart from the frame, so that what is not sent is not seen

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._frame[y : y + height, x : x + width] = colour

    def read(self, file: Any, size: int, width: int, height: int) -> None:
        data = file.read(size)
        data = data if size == width * height else runs.decode(data, width)
        self._rows = np.frombuffer(data, np.uint8)

    def blit(
        self, start: int, stride: int, x: int, y: int, width: int, height: int, solid: bool
    ) -> None:
        row, column = divmod(start, stride)
        rows = self._rows.reshape(-1, stride)[row : row + height, column : column + width]
        np.copyto(self._frame[y : y + height, x : x + width], rows, where=solid or rows != 0)

    def show(self, x: int, y: int, width: int, height: int) -> None:
        self._panel[y : y + height, x : x + width] = self._frame[y : y + height, x : x + width]
        self.shows += 1
        self.pixels_sent += width * height

    def picture(self) -> Image.Image:
        return to_image(self._palette[self._panel])


class Saves:
    """The flash: gone when the program ends."""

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


class DesktopPort:
    def __init__(self, files: dict[str, bytes], saves: Saves, clock: Callable[[], int]) -> None:
        self._files = files
        self.config: dict[str, Any] = json.loads(files["config.json"])
        wiring = self.config["wiring"]
        self.canvas = Canvas(wiring["width"], wiring["height"], files["palette.bin"])
        self._saves = saves
        self._clock = clock
        self.down = 0
        self.hertz = 0
        self.percent = 0
        battery = wiring["battery"] or {"full_mv": 0, "plus_mv": 0, "top_mv": 1}
        self.battery_level: int = (
            65535 * (battery["full_mv"] - battery["plus_mv"]) // battery["top_mv"]
        )

    def open(self, name: str) -> DataFile:
        return DataFile(self._files[name])

    def ticks(self) -> int:
        return self._clock()

    def pause(self, ms: int) -> None:
        """Whoever calls step() keeps the time."""

    def buttons(self) -> int:
        return self.down

    def tone(self, hertz: int) -> None:
        self.hertz = hertz

    def light(self, percent: int) -> None:
        self.percent = percent

    def battery(self) -> int:
        return self.battery_level

    def entropy(self) -> bytes:
        return os.urandom(6)

    def load(self, number: int) -> bytes:
        return self._saves.load(number)

    def store(self, number: int, data: bytes) -> None:
        self._saves.store(number, data)

    def tidy(self) -> None:
        self._saves.tidy()

    def traceback(self, error: Exception) -> str:
        return "".join(traceback.format_exception(error))
