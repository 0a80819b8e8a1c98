"""Runs the main.py of the current folder, on a made-up clock that stdin winds on."""

import builtins
import gc
import json
import sys

import machine

TICKS = 1 << 30
POLL_MS = 4
WAITING, ERRORS = -2, -1  # in App.status


class Clock:
    def __init__(self, start):
        self.start = start
        self.end = 0
        self.until_waiting = False
        self.app = None

    def ticks_ms(self):
        return (self.start + machine.now) % TICKS

    def ticks_diff(self, later, earlier):
        return (later - earlier + TICKS // 2) % TICKS - TICKS // 2

    def sleep_ms(self, ms):
        if self.app and ms in (POLL_MS, 10 * POLL_MS):  # between steps: keep the simulator's pace
            while machine.now >= self.end or (self.until_waiting and self.app.status[WAITING]):
                self.take_orders()
            ms = min(10, self.end - machine.now)
        machine.now += ms

    def take_orders(self):
        modules = [name for name in sys.modules if name.startswith("pocketpawn_")]
        machine.tell(
            b"S",
            0,
            json.dumps([self.app.status[WAITING], self.app.status[ERRORS], modules]).encode(),
        )
        line = sys.stdin.readline()
        while line == "heap\n":
            gc.collect()
            machine.tell(b"S", 0, b"%d" % gc.mem_alloc())
            line = sys.stdin.readline()
        if not line:
            sys.exit()
        ms, self.until_waiting, driven = json.loads(line)
        self.end = machine.now + ms
        machine.driven = dict(driven)


clock = sys.modules["time"] = Clock(int(sys.argv[1]))
machine.driven = dict(json.loads(sys.argv[2]))
builtins.print = lambda text: machine.tell(b"P", 0, text.encode())
sys.path[:] = [""]

from pocketpawn_firmware.app import App  # noqa: E402

run = App.run


def run_watched(app):
    clock.app = app
    run(app)
    while True:
        app.status[WAITING] = 1
        clock.take_orders()
        machine.now = clock.end


App.run = run_watched
with open("main.py") as main:
    exec(main.read(), {})
