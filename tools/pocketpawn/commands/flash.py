"""`pocketpawn flash`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .options import BoardsOption, SafeOption


class Model(StrEnum):
    pico = "pico"
    pico_w = "pico-w"


def flash(
    device: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE", help="The handheld. If left out: as last time, or you are asked."
        ),
    ] = None,
    board: BoardsOption = None,
    port: Annotated[
        str | None,
        typer.Option(
            "--port",
            metavar="PORT",
            help="A serial port or socket://HOST:PORT, if it is not found.",
        ),
    ] = None,
    drive: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The CIRCUITPY or RPI-RP2 drive, if it is not found."),
    ] = None,
    model: Annotated[
        Model | None,
        typer.Option(
            metavar="|".join(Model), help="Which MicroPython to download for a new board."
        ),
    ] = None,
    uf2: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The image for a new board, instead of a download."),
    ] = None,
    safe: SafeOption = False,
) -> None:
    """Install or update the games on a handheld. Saves and settings stay."""
    from .. import boards
    from ..hardware import devices
    from ..install import steps

    # A mistake in a file is reported before the board is touched.
    handheld = devices.load(device) if device else None
    named = boards.by_game(board or ())
    for each in named.values():
        each.warnings()
    steps.flash(lambda: steps.reach(port, drive, uf2, model), handheld, named, safe)
