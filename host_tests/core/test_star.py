"""The star player's choices. Its strength is tested through `sim`."""

import pytest

from core.editions import BLUE, GREEN, RED, YELLOW, started
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import PLACES, SEATS
from pocketpawn_core.raisins import LINE, STAGE
from pocketpawn_core.raisins_star import Star


def test_without_a_table_it_bumps_rather_than_run():
    game = started("raisins-conga", at=6, seats=(RED, BLUE))
    game.state[PLACES + BLUE] = 7
    game.apply(1)
    game.apply(Star(game, Generator(), None).choose())
    assert game.place(BLUE) == LINE


@pytest.mark.parametrize("look_up", [None, lambda index: 255])
def test_it_takes_a_win_whatever_the_table_says(look_up):
    game = started("raisins-conga", at=10, seats=(RED, BLUE))
    for track in (1, 2, 3):
        game.state[PLACES + track * SEATS + RED] = STAGE
    game.apply(2)
    game.apply(Star(game, Generator(), look_up).choose())
    assert game.winner() == RED


def test_a_think_reads_sixteen_bytes_an_opponent_and_leaves_the_game_alone():
    game = started("raisins-conga", seats=(RED, YELLOW, BLUE, GREEN))
    game.apply(3)
    before, read = bytes(game.state), []
    star = Star(game, Generator(), lambda index: read.append(index) or 0)
    star.begin()
    star.think()
    assert (len(read), bytes(game.state)) == (48, before)
