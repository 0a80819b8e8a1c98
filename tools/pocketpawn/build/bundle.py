"""The files that go on a handheld."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from .. import paths
from ..errors import Problem
from ..files import write_whole
from ..games.board import Board
from ..hardware.devices import Device
from ..hardware.runtimes import RUNTIMES
from . import compiler
from .data import data_files

MARK = b"# Pocket Pawn"  # how our main.py or code.py begins
FOLDERS = ("pocketpawn_core", "pocketpawn_firmware", "pocketpawn_data")
CONFIG = "pocketpawn_data/config.json"

_START = """ starts here. `pocketpawn flash` replaces this file.
{archive}from pocketpawn_firmware.ports_{runtime}_port import {port}

port = {port}()  # first, so that the frame finds the heap in one piece

from pocketpawn_firmware.app import App

App(port).run()
"""


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]
    device: Device
    runtime: str
    version: str

    @property
    def starter(self) -> str:
        return RUNTIMES[self.runtime].starter

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))


def build(
    device: Device,
    boards: dict[str, Board],
    runtime: str = "micropython",
    safe: bool = False,
    seed: int | None = None,
) -> Bundle:
    if runtime == "circuitpython" and not device.circuitpython:
        raise Problem(f"{device.name} is MicroPython only: {device.no_circuitpython}")
    record = RUNTIMES[runtime]
    archive = f"import pocketpawn_firmware.{record.archive}\n" * bool(record.archive)
    data = data_files(device, boards, runtime, safe, seed)
    files = {
        record.starter: MARK
        + _START.format(runtime=runtime, port=record.port, archive=archive).encode(),
        **_archived(compiler.modules(runtime, safe), record.archive),
        **{f"pocketpawn_data/{name}": content for name, content in data.items()},
    }
    files[CONFIG] = compiler.with_flat_paths(files[CONFIG].decode(), runtime).encode()
    if flash_needed(files, runtime) > record.room:
        raise Problem(
            f"The bundle needs {flash_needed(files, runtime) // 1024} KiB of flash, and a handheld "
            f"may have only {record.room // 1024}. Use smaller boards of your own, or "
            "leave out a board's trained .star table."
        )
    return Bundle(files, device, runtime, paths.version())


def _archived(modules: dict[str, bytes], reader: str) -> dict[str, bytes]:
    """All in one file, but for the module that reads it, which gives the format."""
    if not reader:
        return modules
    outside = {path: code for path, code in modules.items() if PurePosixPath(path).stem == reader}
    places, content = {}, b""
    for path, code in modules.items():
        if path not in outside:
            places[f"/{path}"] = len(content), len(code)
            content += code
    return outside | {
        "pocketpawn_data/code.bin": json.dumps(places, separators=(",", ":")).encode()
        + b"\n"
        + content
    }


def flash_needed(files: dict[str, bytes], runtime: str) -> int:
    """At most this much, as file systems count it: in whole blocks, folders included."""
    block, folder_blocks = RUNTIMES[runtime].block, 2
    folders = {folder for name in files for folder in PurePosixPath(name).parents}
    blocks = sum(-(-len(content) // (block - 8)) for content in files.values())
    return block * (blocks + folder_blocks * len(folders))


def write_folder(bundle: Bundle, folder: Path) -> None:
    """Make a folder hold exactly the bundle. Only an earlier bundle is ever deleted from it."""
    if folder.exists() and not folder.is_dir():
        raise Problem(f"{folder}: is a file. Give a new or empty folder.")
    starters = [folder / runtime.starter for runtime in RUNTIMES.values()]
    ours = [path for path in starters if path.is_file() and path.read_bytes().startswith(MARK)]
    for path in folder.glob("*"):
        if path not in ours and path.name not in FOLDERS and not path.name.startswith("."):
            raise Problem(f"{folder}: holds {path.name}, which is not ours. Give an empty folder.")
    earlier = ours + [path for name in FOLDERS for path in (folder / name).rglob("*")]
    if any(path.name == "__init__.py" for path in earlier):
        raise Problem(f"{folder}: holds source code, not a bundle. Give an empty folder.")
    if earlier and not ours:
        raise Problem(f"{folder}: holds {earlier[0].name}, but no bundle. Give an empty folder.")
    for name, content in bundle.files.items():
        write_whole(folder / name, content)
    for path in sorted(earlier, reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
        elif path.is_file() and path.relative_to(folder).as_posix() not in bundle.files:
            path.unlink()
