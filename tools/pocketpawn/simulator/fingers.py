"""Presses buttons for our own tours and tests, and finds a menu's rows by their names.

Each word is a button, or one of `script.shorthand`'s, or a name:

    >settings   move the cursor to that row, cover or seat
    @settings   move there and choose it, with A held if it has a padlock
    @player.2   the third of a series of rows
    begin       press A until a game's or table's first turn, or the end if only computers play

A name becomes plain presses, which can be played again on a handheld that cannot be looked into.
"""

from collections.abc import Iterator

from pocketpawn_firmware.engine.rows import Rows
from pocketpawn_firmware.engine.screen import Screen
from pocketpawn_firmware.play.table import TableScreen
from pocketpawn_firmware.play.turns import Play
from pocketpawn_firmware.shell.home import Home
from pocketpawn_firmware.shell.party import Party
from pocketpawn_firmware.shell.seating import Seating

from . import script
from .handheld import Simulator


def press(simulator: Simulator, words: str) -> list[str]:
    """Press each word, waiting for the screen to settle. Returns the plain presses."""
    pressed = []
    for word in spell(simulator, words):
        script.run(script.shorthand(word, simulator.device), simulator)
        pressed.append(word)
    return pressed


def spell(simulator: Simulator, words: str) -> Iterator[str]:
    """The plain presses. Each must be pressed before the next is asked for."""
    for word in words.split():
        if word == "begin":
            while not isinstance(simulator.app.screen, Play | Party | TableScreen):
                yield "a"
            continue
        if word[0] not in ">@":
            yield word
            continue
        screen = simulator.app.screen
        names, cursor = _choices(screen)
        place = _find(word[1:], names)
        onward = (place - cursor) % len(names)
        yield from min(["next"] * onward, ["prev"] * (len(names) - onward), key=len)
        if word[0] == "@":
            yield "unlock" if _has_padlock(screen, names[place]) else "a"


def _find(name: str, names: list[str]) -> int:
    for place, other in enumerate(names):
        if name in (other, other.partition(".")[0]):
            return place
    raise LookupError(f"there is no {name} among {', '.join(names)}")


def _choices(screen: Screen) -> tuple[list[str], int]:
    """What the cursor can be on, in order, and where it is."""
    if isinstance(screen, Rows):
        return [_row_name(screen, row.label) for row in screen.rows], screen.cursor
    if isinstance(screen, Home):
        names = ["go_on"] * -screen.first_cover + [*screen.app.port.config["boards"], "settings"]
        return names, screen.cover - screen.first_cover
    if isinstance(screen, Seating):
        return ["seat.0", "seat.1", "seat.2", "seat.3", "options", "play"], screen.cursor
    raise LookupError(f"{type(screen).__name__} has nothing to choose by name")


def _row_name(screen: Rows, label: int) -> str:
    """A row is named after its picture: `art.row_player + 2` is "player.2"."""
    firsts = {at: name for name, at in vars(screen.art).items() if name.startswith("row_")}
    first = max(at for at in firsts if at <= label)
    return f"{firsts[first].removeprefix('row_')}.{label - first}"


def _has_padlock(screen: Screen, name: str) -> bool:
    if isinstance(screen, Rows):
        return bool(screen.rows[screen.cursor].value == screen.art.padlock)
    return name == "settings"
