"""`pocketpawn bench`."""

import json as jsonlib

import typer

from ..hardware.devices import DEFAULT
from ..messages import printable, say
from .options import (
    DeviceOption,
    ImageOption,
    JsonOption,
    LanguageOption,
    RuntimeName,
    RuntimeOption,
)


def bench(
    device: DeviceOption = DEFAULT,
    runtime: RuntimeOption = RuntimeName.micropython,
    uf2: ImageOption = None,
    json: JsonOption = False,
    language: LanguageOption = "en",
) -> None:
    """Measure speed and memory on an emulated RP2040. Takes some minutes."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from .. import emulator
    from ..art import words
    from ..bench.measure import measure
    from ..hardware import devices
    from .progress import progress_bar

    handheld = devices.load(device)
    image = emulator.find_image(runtime.value, uf2, handheld)
    with progress_bar("Emulating") as progress:
        figures = measure(handheld, image, progress, words.load(language))
    if json:
        about = {"device": handheld.name, "runtime": image.runtime, "version": image.version}
        say(
            jsonlib.dumps(
                about | {figure.key: round(figure.value, 1) for figure in figures}, indent=2
            )
        )
    else:
        grid = Table(
            "Measure",
            "Emulated",
            "Target",
            "",
            title=Text(printable(f"{handheld.name}, {image.runtime} {image.version}")),
        )
        for figure in figures:
            way = "or more" if figure.at_least else "or less"
            target = "" if figure.target is None else f"{figure.target:g} {way}"
            value = f"{round(figure.value, 1):g} {figure.unit}"
            grid.add_row(figure.label, value, target, "" if figure.holds else "[red]missed")
        Console().print(grid)
    if not all(figure.holds for figure in figures):
        raise typer.Exit(1)
