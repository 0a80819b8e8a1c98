"""The bundle on a real CircuitPython image, on the emulated RP2040."""

import io
import keyword
import tokenize

import pytest

from pocketpawn import boards, compiler, devices
from pocketpawn.art.studio import draw_packs
from rig.chip import boot, compare, press_both
from rig.family import play, press, switch_on

pytestmark = pytest.mark.chip

# Names stay in the heap once read, so the largest game and the deepest menus come last.
EVERYTHING = (
    "settle @candy @play_here @play a menu @home @candy @table a menu @home "
    "@chutes @table a menu @home "
    "@raisins @play_here @play a menu @standings b @players b @settings"
)


@pytest.mark.parametrize("game", ["chutes", "raisins"])
def test_turns_look_as_in_the_simulator(circuitpython_image, game):
    compare(circuitpython_image, f"@{game} a a a a a")


def test_a_game_is_resumed_from_nvm(circuitpython_image):
    compare(circuitpython_image, "a a a a a off a")


def test_presses_during_a_slow_refresh_count_in_their_order(circuitpython_image):
    chip, simulator = boot(circuitpython_image), switch_on()
    play(chip, "press next\npress next\npress a\nwait 1200")
    press(simulator, "next next a")
    assert chip.picture() == simulator.picture()


@pytest.fixture
def fullest(circuitpython_image):
    """The handheld with the largest frame that this CircuitPython has room for."""
    return "display-pack-2" if circuitpython_image.version.startswith("9.") else "waveshare-1.3"


def test_the_largest_frame_leaves_room_for_everything(circuitpython_image, fullest):
    chip = boot(circuitpython_image, fullest, ballast=3000)
    press_both(chip, switch_on(fullest), EVERYTHING)


def test_all_names_fit_the_tables_that_the_heap_has_room_for(circuitpython_image):
    """The next table of names would take 4 KB, which the Display Pack cannot spare."""
    names = set()
    for path, source in compiler.modules("circuitpython", safe=False).items():
        if "selftest" not in path:  # a power-on of its own
            names |= {path, path.removesuffix(".py").replace("/", ".")}
            for token in tokenize.tokenize(io.BytesIO(source).readline):
                short_text = token.type == tokenize.STRING and len(token.string) <= 12
                if short_text or token.type == tokenize.NAME:
                    names.add(token.string.strip("'"))
    packs = draw_packs(devices.load("display-pack-2"), boards.choose())
    names = names.union(*(pack.index for name, pack in packs.items() if name != "selftest"))
    built_in = b"".join(page for _, page in sorted(circuitpython_image.blocks.items()))
    ours = {name for name in names if b"\0%s\0" % name.encode() not in built_in}
    assert 500 < len(ours - set(keyword.kwlist)) <= 630


def test_nvm_is_tidied_where_the_heap_is_fullest(circuitpython_image, fullest):
    worn = [(200, bytes([turn] * 100)) for turn in range(35)]
    chip = boot(circuitpython_image, fullest, ballast=3000, saves=worn)
    press_both(chip, switch_on(fullest), "settle @raisins a a a off a")
    nvm = bytes(chip.mcu.flash[circuitpython_image.drive_offset - 4096 :][:4096])
    assert worn[-1][1] in nvm
    assert worn[-2][1] not in nvm


def test_the_picosystem_uses_its_own_display_its_battery_and_its_piezo(picosystem_image):
    chip = compare(picosystem_image, EVERYTHING + " b b b", "picosystem")
    assert chip.panel.strict
    sounding = set()
    play(chip, "press a")
    while not chip.waiting():
        chip.run(20)
        sounding.add(chip.duty(chip.device.wiring["piezo"]) > 0)
    assert sounding == {True, False}
