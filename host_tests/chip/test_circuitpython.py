"""The bundle on a real CircuitPython image, on the emulated RP2040."""

import pytest

from rig.chip import compare
from rig.family import choose

pytestmark = pytest.mark.chip


@pytest.mark.parametrize("game", ["chutes", "raisins"])
def test_turns_look_as_in_the_simulator(circuitpython_image, game):
    compare(circuitpython_image, choose(game) + "a a a a a")


def test_a_game_is_resumed_from_nvm(circuitpython_image):
    compare(circuitpython_image, "a a a a a off a")


def test_the_display_pack_boots_and_opens_the_raisins(circuitpython_image):
    compare(circuitpython_image, "settle prev prev a a a a", "display-pack-2")


@pytest.mark.xfail(
    reason="the heap is too fragmented by then to load the Raisins", raises=AssertionError
)
def test_the_display_packs_larger_frame_leaves_room_for_every_game(circuitpython_image):
    candy = "settle a a a a menu prev a "
    chutes_table = "next next a next a menu prev a "
    compare(circuitpython_image, candy + chutes_table + "prev prev a a a a menu", "display-pack-2")
