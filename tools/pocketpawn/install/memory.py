"""What a board remembers of its last install: the version, the handheld and the game boards."""

import base64
import json
from dataclasses import dataclass, field
from pathlib import Path

from .. import boards
from ..build.bundle import CONFIG, Bundle
from ..build.choices import SOURCES
from ..errors import Problem
from ..files import write_whole
from ..hardware import devices
from ..paths import data_folder
from .target import FOLDER, Target

# Holds the whole choice while the config and those copies are being replaced.
UNFINISHED = "pocketpawn.installing"


@dataclass(frozen=True)
class Memory:
    """A name is a built-in one, or the path in a bundle of a user's own file."""

    version: str = ""
    device_name: str = ""
    board_names: dict[str, str] = field(default_factory=dict)  # by game
    sources: dict[str, bytes] = field(default_factory=dict)
    trained: bool = False  # whether a board came with a trained player's weights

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
            for path in board.companions():
                if self.trained and not path.exists():
                    raise Problem(f"its trained {path.suffix} file is not on this computer.")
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


def keep_companions(board: boards.Board) -> None:
    """On this computer, where the board will be recalled: they are too large to send twice."""
    for path in [] if board.path in boards.built_in().values() else board.companions():
        kept = _remembered(board.game, path.name)
        if path.exists():
            write_whole(kept, path.read_bytes())
        else:
            kept.unlink(missing_ok=True)


def recall(target: Target) -> Memory:
    there = target.listing(UNFINISHED, CONFIG, SOURCES.rstrip("/"))
    files = {path for path, size in there.items() if size != FOLDER}
    for path in (UNFINISHED, CONFIG):
        if path not in files:
            continue
        try:
            record = json.loads(target.read(path))
            device = str(record.get("device", ""))
            names = {game: str(name) for game, name in record.get("boards", {}).items()}
            if path == UNFINISHED:
                sources = {name: base64.b64decode(text) for name, text in record["sources"].items()}
            else:
                sources = {name: target.read(name) for name in files & {device, *names.values()}}
            return Memory(
                str(record["version"]), device, names, sources, bool(record.get("trained"))
            )
        except (ValueError, KeyError, AttributeError, TypeError):
            continue  # a damaged record must not stop the install that replaces it
    return Memory()


def unfinished(bundle: Bundle, old_version: str) -> bytes:
    config = json.loads(bundle.files[CONFIG])
    names = {config["device"], *config["boards"].values()}
    sources = {
        name: base64.b64encode(bundle.files[name]).decode() for name in names & bundle.files.keys()
    }
    record = {key: config[key] for key in ("device", "boards", "trained")}
    return json.dumps(record | {"sources": sources, "version": old_version}).encode()
