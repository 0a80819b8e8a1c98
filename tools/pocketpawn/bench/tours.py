"""The scripts that the benchmark runs.

Whole games would take the emulator hours. So the simulator plays each one first, for four players,
and the chip resumes it only at turns that show something new.
"""

from dataclasses import dataclass, field

from pocketpawn_core.game import EVENT_SIZE
from pocketpawn_firmware.app import GAMES
from pocketpawn_firmware.screens.play import READY, Play
from pocketpawn_firmware.seats import PERSON

from .. import script
from ..devices import Device
from ..simulator.handheld import Simulator

_LEAST_TURN = 12  # by when the pieces have spread out


@dataclass(frozen=True)
class Tour:
    name: str
    words: str
    saves: dict[int, bytes] = field(default_factory=dict)

    def steps(self, device: Device) -> list[script.Step]:
        return script.shorthand(self.words, device)


def tours(device: Device, files: dict[str, bytes]) -> list[Tour]:
    return [
        Tour("candy menus", "a next next a a a a b next a a a menu a b next a b next unlock b b"),
        Tour("chutes menus", "next a a next next a prev prev prev a b next a a idle"),
        Tour(
            "raisins menus",
            "next next a a next next next next a next next a a a "
            "next b next menu prev prev prev unlock b b",
        ),
        Tour(
            "every game",
            "a a a a menu prev a next next a a a a a a a menu prev a "
            "next next next a a a a a menu next next unlock b a",
        ),
        Tour("candy table", "a next a a a a a prev prev b menu next unlock prev b b"),
        Tour("chutes table", "next a next a a"),
        Tour("raisins table", "next next a next a a next a a next b"),
        *(tour for game in GAMES for tour in _turns(device, files, game)),
    ]


def _turns(device: Device, files: dict[str, bytes], game: str) -> list[Tour]:
    simulator = Simulator(device, files)
    simulator.app.settings.set_seats(bytearray([PERSON] * 4))

    def press(words: str) -> None:
        script.run(Tour(game, words).steps(device), simulator)

    press("next " * GAMES.index(game) + "a")
    while not isinstance(simulator.app.screen, Play):
        press("a")
    screen = simulator.app.screen
    turns: list[tuple[set[int], Tour]] = []
    while simulator.app.screen is screen:
        saves, words = dict(simulator.saves.records), "a b b a"
        press("a")
        if simulator.app.screen is screen and screen.beat != READY:
            words += " next prev a"
            press("a")
        kinds = set(screen.game.events[: screen.game.events_end : EVENT_SIZE])
        turns.append((kinds, Tour(f"{game} turn {len(turns) + 1}", words, saves)))
    chosen = []
    unseen = set().union(*(kinds for kinds, _ in turns[_LEAST_TURN:]))
    while unseen:
        kinds, tour = max(turns[_LEAST_TURN:], key=lambda turn: len(turn[0] & unseen))
        unseen -= kinds
        chosen.append(tour)
    return chosen
