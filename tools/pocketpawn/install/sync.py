"""Making a board's files equal a bundle's, in an order that can be cut off at any point."""

import itertools
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from ..build.bundle import CHECKSUMS, CONFIG, FOLDERS, MARK, Bundle, not_ours
from ..build.choices import SOURCES
from . import memory
from .target import AGAIN, FOLDER, CutOff, Target, full

# The program waits under this name until all else is in place, so half an install never runs.
WAITING = "pocketpawn.waiting"
PARTIAL = "pocketpawn.partial"
SPARE = 16 * 1024  # for the first saves and the file system's own records


@dataclass(frozen=True)
class Plan:
    bundle: Bundle
    program: str  # main.py or code.py
    there: dict[str, int]  # the board's listing
    changed: list[str]
    stale: list[str]
    folders: list[str]  # to be made
    not_ours: list[str]  # files that will go, and that a person made or changed
    keep_as: str  # the new name for a program that is not ours

    @property
    def size(self) -> int:
        return sum(len(self.bundle.files[path]) for path in self.changed)


def plan(target: Target, bundle: Bundle) -> Plan:
    """Work out what to do, and refuse if it cannot fit. This changes nothing."""
    files = bundle.files
    program = bundle.starter
    there = target.listing(*FOLDERS, program, memory.UNFINISHED)
    folders = {str(up) for path in files for up in PurePosixPath(path).parents[:-1]}
    changed = [
        path
        for path, data in sorted(files.items())
        if there.get(path) != len(data) or target.checksum(path) != zlib.crc32(data)
    ]
    stale = [
        path
        for path, size in there.items()
        if path not in (folders if size == FOLDER else files)
        and path not in (program, memory.UNFINISHED)
    ]
    missing = sorted(path for path in folders if there.get(path) != FOLDER)
    keep_as = ""
    if program in changed and there.get(program) and MARK not in target.read(program):
        names = (f"{program}.old{number or ''}" for number in itertools.count())
        keep_as = next(name for name in names if not target.listing(name))

    going = [path for path in (*stale, *changed) if path in there and path != program]
    needed = sum(target.room_for(len(files[path])) for path in changed)
    needed += len(missing) * target.room_for(FOLDER) + SPARE
    needed += target.room_for(len(memory.unfinished(bundle, bundle.version)))
    short = needed - target.free() - sum(target.room_for(there[path]) for path in set(going))
    if changed and short > 0:
        raise full(f"it needs {-(-short // 1024)} KB more, so nothing was changed")
    listed = target.read(CHECKSUMS) if there.get(CHECKSUMS, FOLDER) != FOLDER else b""
    replaced = [path for path in (*stale, *changed) if there.get(path, FOLDER) != FOLDER]
    if memory.UNFINISHED in there:  # then a file of ours that differs was half written
        listable = (path for path in files if path != program and not path.startswith(SOURCES))
        replaced = sorted(set(replaced) - set(listable))
    theirs = not_ours(replaced, listed, target.checksum)
    return Plan(bundle, program, there, changed, stale, missing, theirs, keep_as)


def apply(target: Target, plan: Plan, old_version: str, sent: Callable[[int], None]) -> None:
    program, files = plan.program, plan.bundle.files
    if not (plan.changed or plan.stale or memory.UNFINISHED in plan.there):
        return
    if program in plan.there:
        target.rename(program, plan.keep_as or WAITING)

    # Old files go before new ones come, since both may not fit. Those that hold the user's
    # choices stay until the record of an unfinished install has taken over.
    # Sorting backwards empties a folder first.
    going = sorted({*plan.stale, *plan.changed} & plan.there.keys() - {program}, reverse=True)
    choices = [path for path in going if path == CONFIG or f"{path}/".startswith(SOURCES)]
    for path in going:
        if path not in choices:
            target.remove(path)
    _write(target, PARTIAL, memory.unfinished(plan.bundle, old_version), lambda size: None)
    target.rename(PARTIAL, memory.UNFINISHED)
    for path in choices:
        target.remove(path)

    for path in plan.folders:
        target.make_folder(path)
    for path in sorted(plan.changed, key=lambda path: path == program):
        _write(target, WAITING if path == program else path, files[path], sent)
    target.remove(memory.UNFINISHED)
    target.rename(WAITING, program)


def _write(target: Target, path: str, data: bytes, sent: Callable[[int], None]) -> None:
    target.write(path, data, sent)
    if target.verifies and target.checksum(path) != zlib.crc32(data):
        raise CutOff(f"{path} was damaged on its way to the board. Try another cable. {AGAIN}")
