"""Makes contact sheets of every screen: full size, at the real 23 mm, and red-green colour-blind.

python tools/contact_sheet.py FOLDER [DEVICE [BOARD...]]
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

from pocketpawn import boards, devices, script
from pocketpawn.data import data_files
from pocketpawn.simulator.handheld import Simulator
from pocketpawn_core.game import PLACES
from pocketpawn_firmware.app import GAMES
from pocketpawn_firmware.saves import DAMAGED, NEWER, OTHER_BOARD
from pocketpawn_firmware.screens.play import Play
from pocketpawn_firmware.seats import COMPUTER, KID, PERSON

COLUMNS, ROWS = 5, 4
REAL_HEIGHT = 87  # 23 mm on a monitor of 96 dots an inch
# Deuteranopia, in linear RGB (Machado, Oliveira and Fernandes, 2009).
DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])


class Sitting:
    """Presses buttons, and keeps a picture of each kind of moment that goes by."""

    def __init__(
        self, device: devices.Device, files: dict[str, bytes], shots: dict[object, Image.Image]
    ) -> None:
        self.simulator = Simulator(device, files)
        self.simulator.after_step = self._watch
        self.shots = shots

    def _watch(self) -> None:
        screen = self.simulator.app.screen
        if not self.simulator.app.stale and 90 <= screen.progress < 200:
            acting = isinstance(screen, Play) and screen.beat > 5
            self._keep((type(screen), screen.beat, getattr(screen, "kind", 0) if acting else 0))

    def _keep(self, key: object) -> None:
        if key not in self.shots:
            self.shots[key] = self.simulator.picture()

    def press(self, words: str) -> None:
        """A word that ends in ! is followed by a picture."""
        for word in words.split():
            script.run(script.shorthand(word.rstrip("!"), self.simulator.device), self.simulator)
            if word.endswith("!"):
                self._keep(len(self.shots))

    def play_out(self) -> None:
        app = self.simulator.app
        while not isinstance(app.screen, Play):
            self.press("a")
        turns = 0
        while isinstance(screen := app.screen, Play):
            turns += 1
            self._keep((type(screen), "waits", screen.beat, getattr(screen, "wish", int)() > 0))
            self.press("b! b menu a! b b a" if turns == 60 else "a")
        self._keep((type(screen), app.game))


def rare_moments(
    device: devices.Device, files: dict[str, bytes], shots: dict[object, Image.Image]
) -> None:
    """Those that a game may not come to by itself."""
    for number in range(len(GAMES)):
        game = Sitting(device, files, shots)
        game.simulator.app.settings.set_seats(bytearray((PERSON, 0, PERSON, 0)))
        game.press("next " * number + "a")
        while not isinstance(screen := game.simulator.app.screen, Play):
            game.press("a")
        if GAMES[number] == "raisins":
            game.press("a a a a! prev! a prev! prev! a! menu prev prev")
            game.simulator.set_button("a", True)
            game.simulator.run(700)
            shots["guard"] = game.simulator.picture()
            continue
        last = len(screen.art.tiles) - 1
        for place in (*(space for space, _ in screen.art.rules.get("penalties", [])[:1]), last - 1):
            screen.game.state[PLACES + screen.game.player()] = place
            screen.begin_turn()
            game.simulator.app.saving = place != last - 1
            game.simulator.port.battery_level = game.simulator.port.battery_level * 7 // 10
            game.press("idle!")


def every_screen(device: devices.Device, editions: list[str]) -> list[Image.Image]:
    files = data_files(device, boards.choose(editions), seed=3)
    shots: dict[object, Image.Image] = {}
    home = Sitting(device, files, shots)
    home.press("settle! next! next! next! unlock! b next a! a! next! a! a! next a")
    home.press("next next a next a! b next")
    home.press("a! a idle! a off! next a! b prev a menu! next next unlock! b b")
    for number in range(len(GAMES)):
        choose = "next " * number + "a "
        pages = len(home.simulator.app.art.index.help[number])
        Sitting(device, files, shots).press(choose + "prev " + "a! " * pages)
        game = Sitting(device, files, shots)
        game.simulator.app.settings.set_seats(bytearray((PERSON, KID, COMPUTER, PERSON)))
        game.press(choose + "a a!")
        game.play_out()
        table = Sitting(device, files, shots)
        table.press(
            choose
            + "next a! a! a! a! next! b b! menu! a "
            + "a " * (pages - 2)
            + "a! a next unlock! "
            + "next " * (3 - (number == 1))
            + "a next a! b b a! prev! b"
        )
        table.press(
            "menu next next unlock next next a b b a!"
            if number == 2
            else "a " * 62 + "a!"
            if number == 0
            else ""
        )
    rare_moments(device, files, shots)
    for message in ("oops", OTHER_BOARD, NEWER, DAMAGED):
        home.simulator.app.go("notice", (message, "home"))
        home.press("idle!")
    home.simulator.app.go("selftest")
    home.press("idle!")
    return list(shots.values())


def sheet(shots: list[Image.Image], columns: int) -> Image.Image:
    width, height = (side + 4 for side in shots[0].size)
    page = Image.new("RGB", (columns * width, -(-len(shots) // columns) * height), "white")
    for number, shot in enumerate(shots):
        page.paste(shot, (number % columns * width + 2, number // columns * height + 2))
    return page


def colour_blind(picture: Image.Image) -> Image.Image:
    linear = (np.asarray(picture) / 255) ** 2.2 @ DEUTERANOPIA.T
    return Image.fromarray((255 * linear.clip(0, 1) ** (1 / 2.2)).astype(np.uint8))


def main(folder: Path, device: str = devices.DEFAULT, *editions: str) -> None:
    shots = every_screen(devices.load(device), list(editions))
    folder.mkdir(parents=True, exist_ok=True)
    for page, first in enumerate(range(0, len(shots), COLUMNS * ROWS), 1):
        sheet(shots[first : first + COLUMNS * ROWS], COLUMNS).save(folder / f"full-{page}.png")
    size = REAL_HEIGHT * shots[0].width // shots[0].height, REAL_HEIGHT
    small = sheet([shot.resize(size, Image.Resampling.LANCZOS) for shot in shots], 13)
    small.save(folder / "real-size.png")
    colour_blind(sheet(shots, 11)).save(folder / "colour-blind.png")
    print(f"{len(shots)} screens in {folder}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), *sys.argv[2:])
