"""Runs the tours on the chip and reduces their logs to the figures."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import groupby, pairwise

from .. import boards, emulator
from ..art.words import Words
from ..build import bundle
from ..build.data import data_files
from ..hardware.devices import Device
from ..install.uf2 import Image
from ..simulator import script
from .depth import deepest_chain
from .probe import Log, Probe, probed
from .tours import Tour, tours

_SEED = 3
_CUT = 1 / 3  # a step that sends more of the screen than this is a change of screen


@dataclass(frozen=True)
class Figure:
    key: str
    label: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def holds(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.at_least else self.value <= self.target


def run_tour(built: bundle.Bundle, image: Image, tour: Tour) -> Log:
    chip = emulator.boot(built.device, image, probed(built), tour.saves.items())
    probe = Probe(chip, reads_heap=built.runtime == "micropython")
    script.run([script.Step("wait", ms=300), *tour.steps(built.device)], chip)
    return probe.log


def measure(
    device: Device,
    image: Image,
    progress: Callable[[int, int], None],
    language: Words | None = None,
) -> list[Figure]:
    chosen = boards.choose()
    built = bundle.build(device, chosen, image.runtime, seed=_SEED, language=language)
    files = data_files(device, chosen, seed=_SEED)
    planned = tours(device, files, image.runtime)
    logs: list[Log] = []
    with ProcessPoolExecutor() as pool:
        for run in [pool.submit(run_tour, built, image, tour) for tour in planned]:
            progress(len(logs), len(planned))
            logs.append(run.result())
    steps = Steps(logs, device.width * device.height)
    if image.runtime == "circuitpython":
        return _circuitpython(logs, steps, built.size)
    return _micropython(logs, steps, built.size, deepest_chain(device, files, planned))


class Steps:
    """Every step of every tour, sorted by what it did."""

    def __init__(self, logs: list[Log], screen: int) -> None:
        self.every = [step for log in logs for step in log.steps[1:]]
        self.loads = [step for step in self.every if step.loading]
        self.saves = [step for step in self.every if step.saved]
        rest = [step for step in self.every if not step.loading and not step.saved]
        self.unasked = [step for step in rest if not step.pressed]
        self.frames = [
            step for step in self.unasked if step.moving and step.pixels <= screen * _CUT
        ]
        # A press may come just after the buttons were read, so count from the step before.
        self.answers = [
            step.first_change - before.began
            for log in logs
            for before, step in pairwise(log.steps)
            if step.pressed
            and step.first_change
            and not before.pixels
            and not before.loading
            and not before.saved
        ]
        self.change_ms = max(
            *(step.ms for step in rest),
            *(step.ended - step.showing_began for step in self.loads if step.showing_began),
        )
        self.load_ms = max(
            step.ended - before.began
            for log in logs
            for before, step in pairwise(log.steps)
            if step.loading
        )


def _micropython(logs: list[Log], steps: Steps, size: int, depth: int) -> list[Figure]:
    frame = max(step.ms for step in steps.frames)
    answer = max(steps.answers)
    return [
        Figure(
            "full_frame_ms",
            "A full frame to the panel",
            max(log.full_frame_ms for log in logs),
            "ms",
            18,
        ),
        Figure("change_ms", "Any change of screen, loading aside", steps.change_ms, "ms", 45),
        Figure("press_ms", "Press to first changed pixel, waiting", answer, "ms", 25),
        Figure("worst_press_ms", "The same, behind the slowest frame", frame + answer, "ms", 70),
        Figure("frame_ms", "Slowest frame of any animation", frame, "ms", 25),
        Figure(
            "start_ms",
            "Power-on to a usable first screen",
            max(log.first_screen for log in logs),
            "ms",
            400,
        ),
        Figure("load_ms", "Choosing a game to its first screen", steps.load_ms, "ms", 250),
        Figure(
            "allocated_bytes",
            "Allocation in an idle or animation frame",
            max(abs(step.allocated) for step in steps.unasked),
            "B",
            0,
        ),
        Figure(
            "free_kb",
            "Least free heap",
            min(step.free for step in steps.every) / 1000,
            "KB",
            80,
            True,
        ),
        Figure("decision_ms", "A computer player's decision", _longest_decision(logs), "ms", 300),
        Figure("call_depth", "Deepest Python call chain", depth, "", 20),
        Figure("bundle_kb", "Bundle", size / 1000, "KB", 700),
        Figure(
            "save_ms",
            "A save, while the screen is still",
            max(step.ms for step in steps.saves),
            "ms",
        ),
    ]


def _circuitpython(logs: list[Log], steps: Steps, size: int) -> list[Figure]:
    start = max(log.first_screen - log.started for log in logs)
    free = min(free for log in logs for free in log.free_after_loading)
    return [
        Figure("start_ms", "code.py to a usable first screen", start, "ms", 2000),
        Figure("piece_fps", "A moving piece", _piece_rate(logs), "frames/s", 20, True),
        Figure("change_ms", "Any change of screen, loading aside", steps.change_ms, "ms", 350),
        Figure("free_kb", "Least free heap, after collecting", free / 1000, "KB", 20, True),
        Figure("load_ms", "Choosing a game to its first screen", steps.load_ms, "ms"),
        Figure("bundle_kb", "Bundle", size / 1000, "KB"),
    ]


def _longest_decision(logs: list[Log]) -> float:
    runs = (
        list(run)
        for log in logs
        for thinking, run in groupby(log.steps, lambda step: step.thinking)
        if thinking
    )
    return max(run[-1].ended - run[0].began for run in runs)


def _piece_rate(logs: list[Log]) -> float:
    """Frames a second in the tour whose hops ran slowest, camera cuts included."""
    rates = []
    for log in logs:
        hops = [(step, after) for step, after in pairwise(log.steps) if step.hopping]
        if hops:
            frames = sum(step.pixels > 0 for step, _ in hops)
            rates.append(1000 * frames / sum(after.began - step.began for step, after in hops))
    return min(rates)
