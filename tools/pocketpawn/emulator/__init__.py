"""A handheld made of an emulated RP2040 and the strict panel model. Needs the `emulator` extra."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ..devices import Device
from ..errors import Problem
from ..install import download, drive_images, uf2

if TYPE_CHECKING:
    from .chip import Chip


def find_image(runtime: str, path: Path | None) -> uf2.Image:
    image = uf2.read(path or download.official(runtime))
    if image.runtime != runtime:
        raise Problem(
            f"{image.path}: is {image.runtime}, where {runtime} is wanted. See --runtime."
        )
    return image


def boot(device: Device, image: uf2.Image, files: dict[str, bytes] | None) -> "Chip":
    """Switch on, with these files on the board, or with None only what the image holds."""
    if not find_spec("rp2040py"):
        raise Problem(
            'The emulator is not installed. Install Pocket Pawn with its "emulator" extra.'
        )
    from .chip import Chip

    flash = {address - uf2.FLASH: page for address, page in image.blocks.items()}
    if files is not None and image.runtime == "micropython":
        flash[image.drive_offset] = drive_images.littlefs(files, image.drive_blocks)
    elif files is not None:
        flash[drive_images.CIRCUITPY_OFFSET] = drive_images.fat12(files)
    return Chip(device, flash)
