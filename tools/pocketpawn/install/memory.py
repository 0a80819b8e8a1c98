"""What a handheld remembers of its last install: the version, the device and the game boards.

It is input like any other. Its names are checked, and lead only to built-in files and to its own
copies of the owner's.
"""

import base64
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from .. import boards
from ..art import words
from ..backups import Backups, safe_name
from ..build.bundle import CONFIG, Bundle
from ..build.choices import DEVICE, LANGUAGE, SOURCES, built_in_for
from ..errors import Problem
from ..form import MOST_BYTES, Form
from ..hardware import devices
from ..messages import say
from ..paths import data_folder
from .target import FOLDER, Target

# Holds the whole choice while the config and those copies are being replaced.
UNFINISHED = "pocketpawn.installing"
_Read = TypeVar("_Read")
_SPOILT = (ValueError, KeyError, AttributeError, TypeError, RecursionError)


@dataclass(frozen=True)
class Memory:
    """A name is a built-in one, or the path in a bundle of the owner's own file."""

    version: str = ""
    names: dict[str, str] = field(default_factory=dict)  # by DEVICE, LANGUAGE or game
    sources: dict[str, bytes] = field(default_factory=dict)
    trained: tuple[str, ...] = ()  # the names, if they came with a trained player's weights

    def device(self, backups: Backups | None) -> devices.Device:
        """Without `backups`, this computer takes no copy of it."""
        try:
            return self._read(DEVICE, devices.read, backups)
        except Problem as error:
            raise Problem(
                f"The device chosen last time cannot be used: {error}\nGive one with --device."
            ) from error

    def language(self, backups: Backups) -> words.Words:
        try:
            return (
                self._read(LANGUAGE, words.read, backups)
                if LANGUAGE in self.names
                else words.load()
            )
        except Problem as error:
            raise Problem(
                f"The language chosen last time cannot be used: {error}\nGive one with --language."
            ) from error

    def board(self, game: str, backups: Backups) -> boards.Board:
        def read(form: Form) -> boards.Board:
            board = boards.read(form)
            if board.game != game:
                raise Problem(f"{board.name} is a board for {board.game}, not {game}.")
            for path in board.companions():
                if self.names[game] in self.trained and not path.exists():
                    raise Problem(f"its trained {path.suffix} file is not on this computer.")
            return board

        try:
            return self._read(game, read, backups)
        except Problem as error:
            raise Problem(
                f"The board chosen last time cannot be used: {error}\n"
                f"Give one with --board, or `--board {game}` for the usual one."
            ) from error

    def _read(self, kind: str, read: Callable[[Form], _Read], backups: Backups | None) -> _Read:
        name, known = self.names[kind], built_in_for(kind)
        if name in known:
            return read(Form.read(known[name]))
        if not name.startswith(f"{SOURCES}{kind}-"):
            raise Problem(f"{name[:80]!r} is neither built in nor a copy on the handheld.")
        path = remembered(kind, name.removeprefix(f"{SOURCES}{kind}-"))
        try:
            if name not in self.sources:
                raise Problem(f"{name[:80]} is missing from the handheld.")
            found = read(Form.parse(path, self.sources[name]))
        except Problem as error:
            why = str(error).replace(f"{path}:", f"the handheld's copy of {path.name}:")
            earlier = f" This computer has an earlier copy: {path}" * path.exists()
            raise Problem(why + earlier) from error
        if backups:
            backups.replace(path, self.sources[name])  # only now that it is known to be good
        return found

    def as_json(self) -> dict[str, object]:
        names = dict(self.names)
        return {
            "version": self.version,
            "device": names.pop(DEVICE, ""),
            "language": names.pop(LANGUAGE, ""),
            "boards": names,
            "trained": bool(self.trained),
            "sources": {
                name: base64.b64encode(data).decode() for name, data in self.sources.items()
            },
        }


def from_json(record: Any) -> Memory | None:
    """None if it is not such a record."""
    try:
        given = {kind: record.get(kind) for kind in (DEVICE, LANGUAGE)} | record.get("boards", {})
        names = {kind: str(name) for kind, name in given.items() if name}
        sources = {name: base64.b64decode(text) for name, text in record.get("sources", {}).items()}
        return Memory(
            str(record["version"])[:80],
            names,
            sources,
            tuple(names.values()) if record.get("trained") else (),
        )
    except _SPOILT:
        return None


def remembered(kind: str, name: str) -> Path:
    return data_folder() / "remembered" / kind / safe_name(name)


def keep_companions(board: boards.Board, backups: Backups) -> None:
    """On this computer, where the board will be recalled: they are too large to send twice."""
    for path in [] if board.edition else board.companions():
        backups.replace(
            remembered(board.game, path.name), path.read_bytes() if path.exists() else None
        )
    keep_named_files(board.game, board.path, board.own_files(), backups)


def keep_named_files(kind: str, owner: Path, paths: Iterable[Path], backups: Backups) -> None:
    """Photos and fonts, in the folder named after the file that names them."""
    folder = remembered(kind, f"{owner.stem}.toml").with_suffix("")
    for path in paths:
        backups.replace(folder / path.name, path.read_bytes())


def recall(target: Target) -> Memory:
    there = target.listing(UNFINISHED, CONFIG, SOURCES.rstrip("/"))
    copies = [
        path
        for path, size in there.items()
        if path.startswith(SOURCES) and FOLDER < size <= MOST_BYTES
    ]
    records = [path for path in (UNFINISHED, CONFIG) if there.get(path, FOLDER) != FOLDER]
    for path in records:
        with suppress(*_SPOILT):
            if memory := from_json(json.loads(target.read(path))):
                named = {
                    name: target.read(name) for name in copies if name in memory.names.values()
                }
                return replace(memory, sources=named | memory.sources)
    if records or copies:
        say(
            "The handheld's record of its last install is damaged. Your own files on it are used "
            "again; for another edition, give --board."
        )
    names = {path.removeprefix(SOURCES).partition("-")[0]: path for path in copies}
    return Memory("", names, {path: target.read(path) for path in copies})


def unfinished(bundle: Bundle, old_version: str) -> bytes:
    memory = from_json(json.loads(bundle.files[CONFIG]))
    assert memory
    sources = {name: data for name, data in bundle.files.items() if name.startswith(SOURCES)}
    return json.dumps(replace(memory, version=old_version, sources=sources).as_json()).encode()
