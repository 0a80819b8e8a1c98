"""What a board remembers of its last install: the version, the handheld and the game boards."""

import base64
import json
from dataclasses import dataclass, field
from pathlib import Path

from .. import boards, devices
from ..analysis import tables
from ..bundle import CONFIG, Bundle
from ..choices import SOURCES
from ..errors import Problem
from ..files import write_whole
from ..paths import data_folder
from .target import FOLDER, Target

# Holds the whole choice while the config and those copies are being replaced.
NOTE = "pocketpawn.installing"


@dataclass(frozen=True)
class Memory:
    """A name is a built-in one, or the path in a bundle of a user's own file."""

    version: str = ""
    device_name: str = ""
    board_names: dict[str, str] = field(default_factory=dict)  # by game
    sources: dict[str, bytes] = field(default_factory=dict)
    trained: bool = False  # whether the Raisins board came with a table

    def device(self) -> devices.Device:
        try:
            return devices.load(self._find(self.device_name, "device"))
        except Problem as error:
            raise Problem(
                f"The device chosen last time cannot be used: {error}\nGive one with --device."
            ) from error

    def board(self, game: str) -> boards.Board:
        try:
            board = boards.load(self._find(self.board_names[game], game))
            if self.trained and game == "raisins" and not tables.path_for(board).exists():
                raise Problem(f"its trained {tables.SUFFIX} file is not on this computer.")
            return board
        except Problem as error:
            raise Problem(
                f"The board chosen last time cannot be used: {error}\n"
                f"Give one with --board, or `--board {game}` for the usual one."
            ) from error

    def _find(self, name: str, kind: str) -> str | Path:
        if not name.startswith(SOURCES):
            return name
        if name not in self.sources:
            raise Problem(f"{name} is missing from the handheld.")
        path = _remembered(kind, Path(name.removeprefix(f"{SOURCES}{kind}-")).name)
        write_whole(path, self.sources[name])
        return path


def _remembered(kind: str, name: str) -> Path:
    return data_folder() / "remembered" / kind / name


def keep_table(board: boards.Board) -> None:
    """On this computer, beside where the board will be recalled: it is too large to send twice."""
    if board.path not in boards.built_in().values():
        trained = tables.path_for(board)
        kept = _remembered(board.game, trained.name)
        if trained.exists():
            write_whole(kept, trained.read_bytes())
        else:
            kept.unlink(missing_ok=True)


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
                sources = {name: target.read(name) for name in files & {device, *names.values()}}
            return Memory(
                str(record["version"]), device, names, sources, bool(record.get("trained"))
            )
        except (ValueError, KeyError, AttributeError, TypeError):
            continue  # a damaged record must not stop the install that replaces it
    return Memory()


def note(bundle: Bundle, old_version: str) -> bytes:
    config = json.loads(bundle.files[CONFIG])
    names = {config["device"], *config["boards"].values()}
    sources = {
        name: base64.b64encode(bundle.files[name]).decode() for name in names & bundle.files.keys()
    }
    record = {key: config[key] for key in ("device", "boards", "trained")}
    return json.dumps(record | {"sources": sources, "version": old_version}).encode()
