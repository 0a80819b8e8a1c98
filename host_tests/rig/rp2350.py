"""A handheld made of npm's emulated RP2350 and the strict panel model. Its bus takes no time."""

import json
import subprocess
from pathlib import Path

from pocketpawn.hardware.panel import Panel
from pocketpawn_firmware.app import STATUS_MARK, WAITING


class Pico2:
    def __init__(self, rp2350js, uf2_path, core, device):
        self.device = device
        self.now = 0
        self.panel = Panel(device.controller, device.wiring, lambda: self.now)
        self.word_bits = set()
        self.console = ""
        self._status = [0, 0]
        self._down = set()
        mark = bytes(byte ^ 0x20 for byte in STATUS_MARK).decode()
        about = json.dumps({"wiring": device.wiring, "mark": mark, "waitingAt": WAITING})
        self.process = subprocess.Popen(
            ["node", Path(__file__).with_suffix(".mjs"), rp2350js, uf2_path, core, about],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def set_button(self, button, down):
        self._down = self._down | {button} if down else self._down - {button}

    def run(self, ms, until_waiting=False):
        levels = [[pin, name not in self._down] for name, pin in self.device.buttons.items()]
        order = {"ms": min(ms, 10_000), "untilWaiting": until_waiting, "levels": levels}
        print(json.dumps(order), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        for event in reply["events"]:
            self.now = event["at"]
            if "reset" in event:
                self.panel.reset_pin(event["reset"])
            else:
                self.word_bits.add(event["bits"])
                self.panel.receive(bytes(event["bytes"]), event["isData"])
        self.now, self._status, self.console = reply["now"], reply["status"], reply["console"]

    def waiting(self):
        return bool(self._status[0])

    def errors(self):
        return self._status[1] + ("Traceback" in self.console)

    def picture(self):
        return self.panel.picture()
