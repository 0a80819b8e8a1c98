"""Chutes and Ladders and its spin for first player: the publisher's rules and our rulings."""

from collections import Counter
from itertools import product

import pytest

from core.editions import BLUE, GREEN, RED, YELLOW, legal, mask, play, started
from pocketpawn_core.game import CLIMB, HOP, NOBODY, SLIDE, STAY, WIN

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
CHUTES = {16: 6, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


@pytest.mark.parametrize("kid", [0, 1])
@pytest.mark.parametrize("thin_ice", [47, 48])
def test_every_spin_from_every_square(thin_ice, kid):
    jumps = LADDERS | CHUTES | {thin_ice: 26}
    for start, spin in product(set(range(100)) - set(jumps), range(1, 7)):
        game = started(f"chutes-{thin_ice}", start, kids=kid)
        game.apply(spin)
        end = jumps.get(start + spin, start + spin)
        if end > 100:
            end = 100 if kid else start
        assert (game.place(RED), game.winner()) == (end, RED if end == 100 else NOBODY)


def test_the_spinner_has_six_numbers():
    assert legal(started("chutes-47")) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("start", "spin", "told"),
    [
        (0, 5, [(HOP, RED, 0, 5)]),  # past two ladders
        (6, 3, [(HOP, RED, 6, 9), (CLIMB, RED, 9, 31)]),
        (46, 3, [(HOP, RED, 46, 49), (SLIDE, RED, 49, 11)]),
        (30, 1, [(HOP, RED, 30, 31)]),  # the top of a ladder
        (10, 1, [(HOP, RED, 10, 11)]),  # the foot of a chute
        (97, 5, [(STAY, RED, 97, 97)]),
        (99, 3, [(STAY, RED, 99, 99)]),
        (97, 3, [(HOP, RED, 97, 100), (WIN, RED, 0, 0)]),
        (79, 1, [(HOP, RED, 79, 80), (CLIMB, RED, 80, 100), (WIN, RED, 0, 0)]),
    ],
)
def test_what_a_spin_tells(start, spin, told):
    assert play(started("chutes-47", start), spin) == told


def test_a_climb_is_over_before_the_next_turn_and_squares_are_shared():
    game = started("chutes-47", seats=(RED, BLUE))
    play(game, 1)
    assert (game.place(RED), game.player()) == (38, BLUE)
    play(game, 1)
    assert (game.place(RED), game.place(BLUE)) == (38, 38)


def test_a_six_earns_no_second_spin():
    game = started("chutes-47", seats=(RED, BLUE))
    play(game, 6)
    assert game.player() == BLUE


@pytest.mark.parametrize(("kid", "winner"), [(RED, RED), (BLUE, NOBODY)])
def test_only_the_little_kid_wins_past_100(kid, winner):
    game = started("chutes-47", 99, (RED, BLUE), kids=mask(kid))
    play(game, 6)
    assert game.winner() == winner


def test_jumps_chain():
    kinds = [event[0] for event in play(started("chutes-tangled"), 2)]
    assert kinds == [HOP, CLIMB, SLIDE, CLIMB]


def test_only_those_tied_for_highest_spin_again():
    game = started("spin-off", seats=(RED, YELLOW, BLUE, GREEN))
    spinners = []
    for spin in (2, 5, 2, 5, 3, 3, 1, 2):
        spinners.append(game.player())
        game.apply(spin)
    assert spinners == [RED, YELLOW, BLUE, GREEN, YELLOW, GREEN, YELLOW, GREEN]
    assert game.winner() == GREEN


def test_the_highest_spin_starts_whoever_spins_first():
    seats = (BLUE, GREEN, RED)
    winners = Counter()
    for spins in product(range(1, 7), repeat=3):
        game = started("spin-off", seats=seats)
        play(game, *spins)
        tied = spins.count(max(spins)) > 1
        assert game.winner() == (NOBODY if tied else seats[spins.index(max(spins))])
        winners[game.winner()] += 1
    assert winners == {BLUE: 55, GREEN: 55, RED: 55, NOBODY: 51}
