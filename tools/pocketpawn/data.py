"""A bundle's data files: its art and its configuration. The simulator runs on these alone."""

import hashlib
import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import pocketpawn_core
import pocketpawn_firmware
from pocketpawn_firmware.app import GAMES

from . import paths
from .boards import Board
from .devices import Device
from .errors import Problem
from .files import write_whole

_SAFE_SPI_HZ = 12_500_000  # within the ST7789's datasheet
_MOST_CACHED = 24


def data_files(
    device: Device,
    boards: dict[str, Board],
    runtime: str = "micropython",
    safe: bool = False,
    seed: int | None = None,
) -> dict[str, bytes]:
    files = _art(device, boards, runtime)
    wiring = dict(device.wiring)
    if safe:
        wiring["spi_hz"] = min(wiring["spi_hz"], _SAFE_SPI_HZ)

    def remember(path: Path, name: str, folder: str) -> str:
        """How `flash` finds this choice again: a built-in's name, or the path of a copy."""
        if path.resolve().is_relative_to(paths.BOARDS.resolve()):
            return name
        copy = f"sources/{folder}.toml"
        files[copy] = path.read_bytes()
        return f"pocketpawn_data/{copy}"

    config = {
        "version": paths.version(),
        "device": remember(device.path, device.name, f"device/{device.name}"),
        "boards": {
            game: remember(board.path, board.name, f"boards/{game}")
            for game, board in boards.items()
        },
        "identities": [list(boards[game].identity.to_bytes(4, "little")) for game in GAMES],
        "pictures": max(
            sum(json.loads(files[name])[:2]) for name in files if name.endswith(".json")
        ),
        "wiring": wiring,
        "safe": safe,
        "seed": seed,
    }
    return files | {"config.json": json.dumps(config, separators=(",", ":")).encode()}


def _art(device: Device, boards: dict[str, Board], runtime: str) -> dict[str, bytes]:
    """Drawing takes seconds, so the result is kept until anything that it depends on changes."""
    digest = hashlib.sha256(
        repr((device.width, device.height, list(device.buttons), runtime)).encode()
    )
    folders = (*pocketpawn_core.__path__, *pocketpawn_firmware.__path__, str(Path(__file__).parent))
    inputs = [path for folder in folders for path in sorted(Path(folder).rglob("*.py"))]
    inputs += sorted((paths.BOARDS / "games").iterdir())
    for path in inputs + [board.path for board in boards.values()]:
        digest.update(path.read_bytes())
    digest.update(repr([board.name for board in boards.values()]).encode())
    cached = paths.cache_folder() / "art" / f"{digest.hexdigest()[:24]}.zip"
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(cached) as archive:
        return {name: archive.read(name) for name in archive.namelist()}

    from .art.pack import write_packs
    from .art.studio import draw_packs

    files = write_packs(draw_packs(device, boards), runtime)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    with suppress(Problem, OSError):  # without a cache it is only slower
        write_whole(cached, packed.getvalue())
        for old in sorted(cached.parent.glob("*.zip"), key=lambda path: -path.stat().st_mtime)[
            _MOST_CACHED:
        ]:
            old.unlink()
    return files
