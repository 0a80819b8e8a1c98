"""The scripts that the benchmark runs.

Whole games would take the emulator hours. So the simulator plays each one first, for four players,
and the chip resumes it only at turns that show something new.
"""

from dataclasses import dataclass, field, replace

from pocketpawn_core.game import EVENT_SIZE
from pocketpawn_firmware.app import GAMES
from pocketpawn_firmware.screens.beats import READY
from pocketpawn_firmware.screens.play import Play
from pocketpawn_firmware.seats import COMPUTER, PERSON, SKILL_SHIFT, SKILLS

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


def tours(device: Device, files: dict[str, bytes], runtime: str = "micropython") -> list[Tour]:
    """Longest first, to keep every core busy."""
    candy, chutes, raisins = (_turns(device, files, game) for game in GAMES)
    if runtime == "circuitpython":  # which takes minutes to emulate even this much
        return [
            replace(raisins[-1], words=f"prev prev a {raisins[-1].words} menu next next unlock"),
            Tour("menus", "a a b prev a a b prev a a"),
            replace(raisins[-2], words=raisins[-2].words + " b"),
            *(replace(turns[0], words=turns[0].words + " b") for turns in (chutes, candy)),
            Tour("candy table", "a next a a"),
        ]
    # Names stay in the heap once their code has been loaded, so the Raisins come last.
    every_game = (
        "a a next a prev a a menu a b next a b prev prev a next next a a a a a menu prev a "
        "next next next a a a a a b next next b menu next next unlock b next unlock"
    )
    return [
        Tour("every game", every_game),
        Tour("candy table", "a next a a a a prev prev b menu next unlock prev b"),
        Tour("raisins table", "next next a next a a next a idle"),
        Tour("chutes table", "next a next a a"),
        Tour("help", "a prev a a a a a"),
        *(replace(turns[0], words=turns[0].words + " b b") for turns in (raisins, chutes, candy)),
        *raisins[1:],
        _star_turn(device, files, raisins[-1]),
        *chutes[1:],
        *candy[1:],
    ]


def _star_turn(device: Device, files: dict[str, bytes], turn: Tour) -> Tour:
    """The same turn, with star to play it against three."""
    simulator = Simulator(device, files)
    simulator.saves.records.update(turn.saves)
    simulator.power_cut()
    script.run(script.shorthand("a", device), simulator)
    screen = simulator.app.screen
    assert isinstance(screen, Play)
    screen.seats[screen.seat] = COMPUTER | (SKILLS - 1) << SKILL_SHIFT
    screen.save()
    simulator.run(100)
    return Tour("star", "a", simulator.saves.records)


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
        saves, words = dict(simulator.saves.records), "a a"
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
