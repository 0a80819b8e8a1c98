"""What the boards of all games have in common."""

import json
import zlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from pocketpawn_core.game import Game

from .. import paths
from ..files import is_same
from ..form import Form

MOST_SPACES = 200
SEAT_NAMES = ("red", "yellow", "blue", "green")

_Place = TypeVar("_Place")


def built_in() -> dict[str, Path]:
    """The files of the editions that come with Pocket Pawn, by name."""
    files = sorted((paths.BOARDS / "games").glob("*.toml"))
    return {path.stem.partition("-")[2] or path.stem: path for path in files}


class Board(ABC):
    """A checked board. Making one raises Problem if its file is wrong."""

    game: ClassVar[str]
    title: ClassVar[str]
    rules: Mapping[str, object]  # what the core is given

    def __init__(self, form: Form) -> None:
        self.path = form.path
        self.name = form.text("name", form.path.stem)

    @abstractmethod
    def new_game(self) -> Game:
        """The core's game on this board, ready for start()."""

    @abstractmethod
    def summary(self) -> str:
        """What it holds, for its owner to compare with the cardboard."""

    @property
    def edition(self) -> str | None:
        """Its name among the built-in boards, if its file is one of those, by whatever path."""
        return next((name for name, path in built_in().items() if is_same(path, self.path)), None)

    def companions(self) -> list[Path]:
        """The files beside the board's own that it uses, if they are there."""
        return []

    def warnings(self) -> list[str]:
        """What its owner should hear before playing. A spoilt companion raises Problem."""
        return []

    def time_spent(self, visits: Sequence[float]) -> tuple[str, dict[str, float] | None]:
        """A label for a chart of the turns begun on each space, and named bars if it needs them."""
        return "Space (0 is the start)", None

    @property
    def identity(self) -> int:
        """Saves carry this. Only what changes play goes into it, so renaming a board is free."""
        return zlib.crc32(json.dumps(self.rules, sort_keys=True).encode())


def read_jumps(entries: list[Form], last: int) -> dict[int, int]:
    """Ways from one space straight to another, by their start."""
    jumps: dict[int, int] = {}
    for entry in entries:
        start, end = entry.whole("from", -9999, 9999), entry.whole("to", -9999, 9999)
        for key, space, most in (("from", start, last - 1), ("to", end, last)):
            if not 1 <= space <= most:
                entry.refuse(key, f"{space} is off the board's path. Use a space from 1 to {most}.")
        if start in jumps:
            entry.refuse("from", f"another jump starts on {start} too. Keep one.")
        jumps[start] = end
        route = [start, end]
        while route[-1] in jumps and route[-1] != start:
            route.append(jumps[route[-1]])
        if route[-1] == start:
            loop = " to ".join(map(str, route))
            entry.refuse("to", f"makes a loop ({loop}). Change where one of these jumps ends.")
    return dict(sorted(jumps.items()))


def dead_ends(leads_to: dict[_Place, set[_Place]], goals: set[_Place]) -> set[_Place]:
    """The places from which no way leads to a goal."""
    lost = set(leads_to) - goals
    while saved := {place for place in lost if leads_to[place] - lost}:
        lost -= saved
    return lost


def refuse_dead_ends(form: Form, key: str, game: Game, last: int, mend: str) -> None:
    """Try every card or spin on the core, and refuse a board where a piece can be lost for good."""
    for kids in (0, 1):
        game.start(1, 0, kids)
        leads_to: dict[bytes, set[bytes]] = {}
        places: dict[bytes, int] = {}
        waiting = [bytes(game.state)]
        while waiting:
            state = waiting.pop()
            if state in leads_to:
                continue
            game.state[:] = state
            places[state] = game.place(0)
            leads_to[state] = set()
            for action in game.actions[: game.legal_actions()]:
                game.state[:] = state
                game.apply(action)
                leads_to[state].add(bytes(game.state))
            waiting.extend(leads_to[state])
        if lost := dead_ends(leads_to, {state for state in places if places[state] == last}):
            space = max(places[state] for state in lost)
            form.refuse(key, f"the game cannot be won from space {space}. {mend}")
