"""Copies, on this computer, of what a user would miss from the board."""

import itertools
import time
from pathlib import Path

from ..files import write_whole
from ..paths import data_folder
from .target import FOLDER, Target

SAVES = "saves"


def copy(target: Target, *paths: str) -> Path | None:
    """Copy these files and folders to a new folder, unless there is nothing in them."""
    files = [path for path, size in target.listing(*paths).items() if size != FOLDER]
    if not files:
        return None
    now = time.strftime("%Y-%m-%d-%H%M%S")
    names = (f"{now}-{number}" if number else now for number in itertools.count())
    folders = (data_folder() / "backups" / name for name in names)
    folder = next(folder for folder in folders if not folder.exists())
    for path in files:
        write_whole(folder / path, target.read(path))
    return folder
