"""How a bundle records the handheld and the boards that it was built for, for the next `flash`."""

from pathlib import Path

from pocketpawn_firmware.ports.config import Choices

from .. import boards
from ..hardware import devices

SOURCES = "pocketpawn_data/sources/"  # the bundle's copies of the user's own files


def record(
    device: devices.Device, chosen: dict[str, boards.Board]
) -> tuple[Choices, dict[str, bytes]]:
    """Each choice as a built-in's name or the path of a copy; and those copies."""
    copies = {}

    def name_of(path: Path, built_in: dict[str, Path], kind: str) -> str:
        for name, ours in built_in.items():
            if path.resolve() == ours.resolve():
                return name
        # The stem may be its only name. A folder for each kind would cost 8 KB of flash.
        copy = f"{SOURCES}{kind}-{path.stem}.toml"
        copies[copy] = path.read_bytes()
        return copy

    names: Choices = {
        "device": name_of(device.path, devices.built_in(), "device"),
        "boards": {
            game: name_of(board.path, boards.built_in(), game) for game, board in chosen.items()
        },
        "trained": any(path.exists() for board in chosen.values() for path in board.companions()),
    }
    return names, copies
