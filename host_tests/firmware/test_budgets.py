"""The chip's limits that can be checked without it."""

import pytest

from pocketpawn import compiler, devices
from pocketpawn.bench.depth import deepest_chain
from pocketpawn.bench.tours import tours
from rig.family import GAMES, choose, files_for, press


def test_calls_go_no_deeper_than_twenty():
    device, files = devices.load(), files_for("waveshare-1.3", 3, ())
    assert 12 < deepest_chain(device, files, tours(device, files)) <= 20


@pytest.mark.parametrize("game", GAMES)
def test_no_more_than_2500_lines_are_loaded_at_once(unix_handheld, game):
    lines = {
        name.removesuffix(".py").replace("/", "."): source.count(b"\n")
        for name, source in compiler.modules("circuitpython", safe=False).items()
    }
    port = sum(count for name, count in lines.items() if ".ports." in name)
    handheld, most = unix_handheld(), 0
    for word in (choose(game) + "a a a a a a menu next next unlock b next unlock b next a").split():
        press(handheld, word)
        most = max(most, port + sum(lines.get(name, 0) for name in handheld.modules))
    assert 1500 < most <= 2500
    assert f"pocketpawn_core.{game}" not in handheld.modules  # dropped on the way home
