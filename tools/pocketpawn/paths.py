"""Where things are on this computer."""

import os
from importlib import metadata
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the board files inside the package; a checkout has them at its top.
BOARDS = _PACKAGE / "_boards" if (_PACKAGE / "_boards").is_dir() else _PACKAGE.parents[1] / "boards"


def version() -> str:
    return metadata.version("pocketpawn")


def data_folder() -> Path:
    """For what the user would miss: saves and their copies."""
    return Path(os.environ.get("POCKETPAWN_DATA") or platformdirs.user_data_dir("pocketpawn"))


def cache_folder() -> Path:
    """For what can be made or downloaded again."""
    return Path(os.environ.get("POCKETPAWN_CACHE") or platformdirs.user_cache_dir("pocketpawn"))
