"""A bundle's data files: its art and its configuration. The simulator runs on these alone."""

import hashlib
import io
import json
import struct
import sys
import zipfile
from contextlib import suppress

from pocketpawn_firmware.app import GAMES

from . import choices, paths
from .analysis import tables
from .boards import Board
from .boards.decks import table_identity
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
    raisins = boards["raisins"]
    star_table = tables.table_for(raisins)
    if not star_table:
        print(tables.missing_note(raisins), file=sys.stderr)
    files = _art(device, boards, runtime, star_table)
    wiring = dict(device.wiring)
    if safe:
        wiring["spi_hz"] = min(wiring["spi_hz"], _SAFE_SPI_HZ)
    names, copies = choices.record(device, boards)
    files |= {path.removeprefix("pocketpawn_data/"): content for path, content in copies.items()}
    in_order = (boards[game] for game in GAMES)
    identities = [each for board in in_order for each in (board.identity, table_identity(board))]
    config = names | {
        "version": paths.version(),
        "identities": list(struct.pack(f"<{len(identities)}I", *identities)),
        "wiring": wiring,
        "safe": safe,
        "seed": seed,
    }
    return files | {"config.json": json.dumps(config, separators=(",", ":")).encode()}


def _art(
    device: Device, boards: dict[str, Board], runtime: str, star_table: bytes | None
) -> dict[str, bytes]:
    """Drawing takes seconds, so the result is kept until anything that it depends on changes."""
    handheld = device.width, device.height, list(device.buttons), runtime
    games = [(board.name, board.path.read_bytes()) for board in boards.values()]
    key = hashlib.sha256(repr((paths.digest(), handheld, games, star_table)).encode())
    cached = paths.cache_folder() / "art" / f"{key.hexdigest()[:24]}.zip"
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(cached) as archive:
        return {name: archive.read(name) for name in archive.namelist()}

    from .art.pack import write_packs
    from .art.studio import draw_packs

    packs = draw_packs(device, boards)
    packs["raisins"].tables["star_table"] = star_table
    files = write_packs(packs, runtime)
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
