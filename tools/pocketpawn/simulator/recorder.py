"""Records the simulator's screen as a GIF."""

import io
from pathlib import Path

from PIL import Image

from ..files import write_whole
from .handheld import Simulator

_FRAME_MS = 40
_LAST_FRAME_MS = 1000
_LONGEST_MS = 60_000  # a GIF's delay is 16 bits of hundredths


class Recorder:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._frames: list[tuple[int, Image.Image]] = []
        self._seen: object = None
        simulator.after_step = self._look

    def _look(self, due: bool = False) -> None:
        simulator = self._simulator
        state = (simulator.port, simulator.port.canvas.shows, bool(simulator.port.percent))
        due = due or not self._frames or simulator.now - self._frames[-1][0] >= _FRAME_MS
        if due and state != self._seen and (self._frames or simulator.port.percent):
            self._seen = state
            self._frames.append((simulator.now, simulator.picture().quantize(256)))

    def save(self, path: Path) -> None:
        self._look(due=True)
        frames = self._frames or [(0, self._simulator.picture())]
        times = [time for time, _ in frames]
        ends = [*times[1:], max(self._simulator.now, times[-1] + _LAST_FRAME_MS)]
        lengths = [
            min(max(end - start, 20), _LONGEST_MS) for start, end in zip(times, ends, strict=True)
        ]
        first, *rest = (picture for _, picture in frames)
        data = io.BytesIO()
        first.save(data, "GIF", save_all=True, append_images=rest, duration=lengths, loop=0)
        write_whole(path, data.getvalue())
