"""What a board remembers of its last install: the version, the handheld and the game boards."""

import base64
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from .. import boards, devices
from ..analysis.tables import SUFFIX
from ..bundle import CONFIG, Bundle
from ..errors import Problem
from ..files import write_whole
from ..paths import data_folder
from .target import FOLDER, Target

SOURCES = "pocketpawn_data/sources/"  # a bundle's copies of the user's own files
# Holds the whole choice while the config and those copies are being replaced.
NOTE = "pocketpawn.installing"


@dataclass(frozen=True)
class Memory:
    """A name is a built-in one, or the path in a bundle of a user's own file."""

    version: str = ""
    device_name: str = ""
    board_names: dict[str, str] = field(default_factory=dict)  # by game
    sources: dict[str, bytes] = field(default_factory=dict)

    def device(self) -> devices.Device:
        try:
            return devices.load(self._find(self.device_name, "device"))
        except Problem as error:
            raise Problem(
                f"The device chosen last time cannot be used: {error}\nGive one with --device."
            ) from error

    def board(self, game: str) -> boards.Board:
        try:
            return boards.load(self._find(self.board_names[game], game))
        except Problem as error:
            raise Problem(
                f"The board chosen last time cannot be used: {error}\n"
                f"Give one with --board, or `--board {game}` for the usual one."
            ) from error

    def _find(self, name: str, folder: str) -> str | Path:
        if not name.startswith(SOURCES):
            return name
        if name not in self.sources:
            raise Problem(f"{name} is missing from the handheld.")
        path = data_folder() / "remembered" / folder / Path(PurePosixPath(name).name).name
        write_whole(path, self.sources[name])
        if _table_of(name) in self.sources:
            write_whole(path.with_suffix(SUFFIX), self.sources[_table_of(name)])
        return path


def _table_of(name: str) -> str:
    """Where a board's trained table would be."""
    return name.removesuffix(".toml") + SUFFIX


def _copies(*names: str) -> set[str]:
    return {*names, *map(_table_of, names)}


def recall(target: Target) -> Memory:
    there = target.listing(NOTE, CONFIG, SOURCES.rstrip("/"))
    files = {path for path, size in there.items() if size != FOLDER}
    for path in (NOTE, CONFIG):
        if path not in files:
            continue
        try:
            record = json.loads(target.read(path))
            device = str(record.get("device", ""))
            names = {game: str(name) for game, name in record.get("boards", {}).items()}
            if path == NOTE:
                sources = {name: base64.b64decode(text) for name, text in record["sources"].items()}
            else:
                sources = {
                    name: target.read(name) for name in files & _copies(device, *names.values())
                }
            return Memory(str(record["version"]), device, names, sources)
        except (ValueError, KeyError, AttributeError, TypeError):
            continue  # a damaged record must not stop the install that replaces it
    return Memory()


def note(bundle: Bundle, old_version: str) -> bytes:
    config = json.loads(bundle.files[CONFIG])
    names = _copies(config["device"], *config["boards"].values())
    sources = {
        name: base64.b64encode(bundle.files[name]).decode() for name in names & bundle.files.keys()
    }
    record = {"device": config["device"], "boards": config["boards"], "sources": sources}
    return json.dumps(record | {"version": old_version}, sort_keys=True).encode()
