"""The steps of `pocketpawn flash`, and what it says at each."""

from contextlib import AbstractContextManager
from pathlib import Path

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn
from typer import echo

from .. import boards
from ..build import bundle
from ..errors import Problem
from ..games.registry import GAMES
from ..hardware import devices
from ..hardware.chips import RP2040
from . import (
    backup,
    bootloader,
    circuitpython,
    download,
    find,
    memory,
    micropython,
    questions,
    sync,
    uf2,
)
from .target import AGAIN, Target


def reach(
    port: str | None, drive: Path | None, image_file: Path | None, model: str | None
) -> AbstractContextManager[Target]:
    """The board, after giving it a runtime if it is in its bootloader."""
    image = uf2.read(image_file) if image_file else None
    place = find.the_board(port, drive)
    wait = 0.0
    if isinstance(place, Path) and find.is_bootloader(place):
        bootloader.check(place)
        echo(bootloader.WARNING)
        if not image:
            name = RP2040.models[model or questions.which_model()].image
            echo(f"Getting {download.url('micropython', name)}")
            image = uf2.read(download.official("micropython", name))
        before = find.boards()
        echo(f"Copying {image.path.name} to {place}, and waiting for the board to start.")
        bootloader.copy(image, place)
        place, wait = port or find.newcomer(before), find.START_SECONDS
    elif image:
        echo(f"{image.path.name} is not used: the board was not plugged in with BOOTSEL held.")
    if isinstance(place, Path):
        return circuitpython.connect(place)
    return micropython.connect(place, wait)


def install(
    target: Target, device: devices.Device | None, named: dict[str, boards.Board], safe: bool
) -> None:
    """Install or update. What is not named stays as it was chosen last time."""
    echo(f"Found {target.title}.")
    last = memory.recall(target)
    device = device or (last.device() if last.device_name else questions.which_device())
    target.check(device)
    chosen = {
        game: named.get(game)
        or (last.board(game) if game in last.board_names else boards.load(game))
        for game in GAMES
    }
    echo(f"Building for {device.title}: {', '.join(board.name for board in chosen.values())}.")
    built = bundle.build(device, chosen, runtime=target.runtime, safe=safe)
    plan = sync.plan(target, built)
    for board in chosen.values():
        memory.keep_companions(board)
    if plan.changed or plan.stale:
        _back_up(target, plan)
    _copy(target, plan, last.version)
    echo(
        f"Files: {len(plan.changed)} copied and verified, {len(plan.stale)} removed, "
        f"{len(built.files) - len(plan.changed)} unchanged."
    )
    if not last.version:
        echo(f"Installed Pocket Pawn {built.version}.")
    elif last.version != built.version:
        echo(f"Updated Pocket Pawn from {last.version} to {built.version}.")
    elif plan.changed or plan.stale:
        echo(f"Changed the set-up of Pocket Pawn {built.version}.")
    else:
        echo(f"Pocket Pawn {built.version} is up to date.")
    if target.runtime == "circuitpython":
        echo("Eject the drive, then switch the handheld off and on.")
    else:
        echo("Restarting the handheld.")


def _back_up(target: Target, plan: sync.Plan) -> None:
    if folder := backup.copy(target, backup.SAVES, *([plan.program] if plan.keep_as else [])):
        if any((folder / backup.SAVES).glob("*")):
            echo(f"Copied the saves to {folder / backup.SAVES}")
        if plan.keep_as:
            echo(
                f"The board's {plan.program} is not Pocket Pawn's. It stays on the board as "
                f"{plan.keep_as}, with a copy at {folder / plan.program}"
            )


def _copy(target: Target, plan: sync.Plan, old_version: str) -> None:
    columns = ("Copying", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, disable=not plan.changed) as progress:
        task = progress.add_task("", total=plan.size)
        try:
            sync.apply(target, plan, old_version, lambda size: progress.advance(task, size))
        except KeyboardInterrupt:
            raise Problem(f"Stopped with the games half copied. {AGAIN}") from None
