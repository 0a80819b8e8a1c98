"""Giving a runtime to a board that shows as the RPI-RP2 drive."""

import os
from pathlib import Path

from ..errors import Problem
from . import find, micropython, uf2
from .target import PICO_2, CutOff

WARNING = (
    "This board gets a new runtime. Its files and saves stay only if it had the same kind before: "
    "MicroPython for the same model of Pico, or CircuitPython."
)


def check(drive: Path) -> None:
    if "RP2350" in find.text_on(drive, find.BOOTLOADER_INFO):
        raise Problem(PICO_2)


def copy(image: uf2.Image, drive: Path) -> None:
    micropython.check_image(image)
    try:
        with (drive / "firmware.uf2").open("wb") as file:
            file.write(image.path.read_bytes())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The board restarts at the last block, and may take its drive away before the close.
        if find.is_bootloader(drive):
            raise CutOff(
                f"{drive} cannot be written: {error.strerror}. Run `pocketpawn flash` again, or "
                f"drag {image.path} onto the drive first."
            ) from error
