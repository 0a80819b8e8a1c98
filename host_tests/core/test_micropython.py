"""The core in the real interpreter: no allocation in play, and the same games as on CPython."""

import json
import subprocess
from pathlib import Path

import pytest

import pocketpawn_core
from core import whole_games
from core.editions import EDITIONS, recipe

PATHS = [str(Path(pocketpawn_core.__file__).parents[1]), str(Path(whole_games.__file__).parent)]
ROOM = 40_000


def run_locked(micropython, edition, seeds, first=""):
    script = f"""
import json, sys
sys.path[:0] = {PATHS!r}
import whole_games
{first}
print(json.dumps(whole_games.report(*{recipe(edition)!r}, {seeds!r}, True, {ROOM})))
"""
    command = [micropython, "-X", "heapsize=64M", "-c", script]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("games", [15, pytest.param(150, marks=pytest.mark.soak)])
@pytest.mark.parametrize("edition", EDITIONS)
def test_games_allocate_nothing_and_match_cpython(micropython, edition, games):
    run = run_locked(micropython, edition, range(games))  # 15 seeds seat the table every way
    assert run.returncode == 0, run.stdout + run.stderr
    assert json.loads(run.stdout) == whole_games.report(*recipe(edition), range(games), room=ROOM)


def test_one_slice_in_the_core_is_caught(micropython):
    plant = "whole_games.find('pocketpawn_core.game.Game').player = lambda self: self.state[:1][0]"
    run = run_locked(micropython, "chutes-47", [0], plant)
    assert "MemoryError" in run.stdout + run.stderr


@pytest.mark.parametrize("edition", EDITIONS)
def test_play_adds_no_attributes(edition):
    """A new attribute allocates only when its object's table is full, so the lock can miss it."""
    session = whole_games.Session(*recipe(edition))
    parts = [session.game, session.match, session.match.chance, session.luck, session.beside]
    parts += session.bots + session.advisers
    before = [set(vars(part)) for part in parts]
    session.play(0)
    assert [set(vars(part)) for part in parts] == before


def test_the_digest_tells_games_apart():
    results = whole_games.report(*recipe("chutes-47"), range(30))
    assert len({digest for _, _, digest, _ in results}) == 30
