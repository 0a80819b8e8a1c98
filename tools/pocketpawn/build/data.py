"""A bundle's data files: its art and its configuration. The simulator runs on these alone."""

import hashlib
import io
import json
import struct
import zipfile
from contextlib import suppress
from operator import attrgetter

from pocketpawn_firmware.ports.config import Config, GameEntry

from .. import paths
from ..art import words
from ..art.words import Words
from ..errors import Problem
from ..files import write_whole
from ..games.board import Board
from ..games.registry import GAMES
from ..hardware.chips import CHIPS
from ..hardware.devices import Device
from ..hardware.runtimes import RUNTIMES
from ..messages import warn
from . import choices
from .fitting import about_letters
from .pack_file import write_packs
from .packs import make_packs

_MOST_CACHED = 24


def data_files(
    device: Device,
    boards: dict[str, Board],
    runtime: str = "micropython",
    safe: bool = False,
    seed: int | None = None,
    lean: bool = False,
    language: Words | None = None,
) -> dict[str, bytes]:
    language = language or words.load()
    warnings = [warning for board in boards.values() for warning in board.warnings()]
    for warning in [] if lean else [*warnings, *about_letters(language, boards.values())]:
        warn(warning)  # once, since a lean build follows a full one
    names, copies = choices.record(device, boards, language)
    wiring = device.wiring.copy()
    if safe:
        wiring["spi_hz"] = min(wiring["spi_hz"], device.controller.safe_hz)
    config: Config = {
        **names,
        "version": paths.version(),
        "games": [_entry(number, board) for number, board in enumerate(boards.values())],
        "wiring": wiring,
        "chips": {} if safe else {chip.name: chip.spi_registers(wiring["spi"]) for chip in CHIPS},
        "safe": safe,
        "seed": seed,
    }
    # A screen's class is written as the path of its module, which is how the firmware opens it.
    text = json.dumps(config, separators=(",", ":"), default=attrgetter("__module__"))
    return {
        **_art(device, boards, runtime, lean, language),
        **{path.removeprefix("pocketpawn_data/"): content for path, content in copies.items()},
        "config.json": text.encode(),
    }


def _entry(number: int, board: Board) -> GameEntry:
    spec = GAMES[board.game]
    identities = board.identity, spec.table_identity(board)
    return {
        "number": number,
        "slot": 2 * spec.save_number,
        "identities": [list(struct.pack("<I", identity)) for identity in identities],
        "seat_options": spec.seat_options,
        "switches": [switch.for_handheld(board) for switch in spec.switches(board)],
        "skills": len(spec.skills),
        "who_starts": spec.who_starts,
        "play": spec.play,
        "table": spec.table,
    }


def _art(
    device: Device, boards: dict[str, Board], runtime: str, lean: bool, language: Words
) -> dict[str, bytes]:
    """Making it takes seconds, so it is kept until anything that it depends on changes."""
    handheld = device.width, device.height, list(device.buttons), runtime, lean
    games = [
        (
            board.name,
            [path.read_bytes() for path in (board.path, *board.companions()) if path.exists()],
            [hashlib.sha256(path.read_bytes()).digest() for path in board.own_files()],
        )
        for board in boards.values()
    ]
    said = language.entries, [hashlib.sha256(path.read_bytes()).digest() for path in language.fonts]
    key = hashlib.sha256(repr((paths.digest(), handheld, games, said)).encode())
    cached = paths.cache_folder() / "art" / f"{key.hexdigest()[:24]}.zip"
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(cached) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
    files = write_packs(make_packs(device, boards, language, lean), RUNTIMES[runtime])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    with suppress(Problem, OSError):  # without a cache it is only slower
        write_whole(cached, packed.getvalue())
        newest_first = sorted(cached.parent.glob("*.zip"), key=lambda path: -path.stat().st_mtime)
        for old in newest_first[_MOST_CACHED:]:
            old.unlink()
    return files
