"""What `flash` was asked for, kept on this computer until it is done.

An install can be cut off before the handheld has heard what is wanted. Plain `flash` must then
still finish it, and only on that handheld.
"""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..art.words import Words
from ..backups import safe_name
from ..build import choices
from ..files import write_whole
from ..games.board import Board
from ..hardware.devices import Device
from ..paths import data_folder
from . import memory
from .memory import Memory


def _path_for(serial: str) -> Path:
    return data_folder() / "unfinished" / f"{safe_name(serial or 'any')}.json"


class Request:
    def __init__(
        self, device: Device | None, named: dict[str, Board], safe: bool, language: Words | None
    ) -> None:
        """Until the handheld is known, it stands for whichever is found."""
        self.choice = Memory("", *choices.name_each(device, named, language))
        self.safe = safe
        self.carried_over: list[str] = []  # names that come from an earlier request
        self._earlier: bytes | None = None  # an earlier request that reached no handheld
        with suppress(OSError):
            self._earlier = _path_for("").read_bytes()
        self._path = self._take_up("")

    def belongs_to(self, serial: str) -> None:
        self._earlier = None
        if serial:
            unclaimed, self._path = self._path, self._take_up(serial)
            unclaimed.unlink(missing_ok=True)

    def forget(self) -> None:
        self._path.unlink(missing_ok=True)

    def withdraw(self) -> None:
        """It was refused. What was asked before stands, until a handheld has been reached."""
        if self._earlier:
            write_whole(self._path, self._earlier)
        else:
            self.forget()

    def over(self, last: Memory) -> Memory:
        """What is not asked for stays as it was."""
        return replace(
            last, names=last.names | self.choice.names, sources=last.sources | self.choice.sources
        )

    def _take_up(self, serial: str) -> Path:
        path = _path_for(serial)
        with suppress(OSError, ValueError):
            record = json.loads(path.read_bytes())
            if earlier := memory.from_json(record):
                self.carried_over += [
                    name for kind, name in earlier.names.items() if kind not in self.choice.names
                ]
                self.choice = self.over(earlier)
                self.safe |= bool(record.get("safe"))
        if self.choice.names or self.safe:
            write_whole(path, json.dumps(self.choice.as_json() | {"safe": self.safe}).encode())
        return path
