"""Every game and edition, through the conformance kit."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.editions import (
    BLUE,
    EDITIONS,
    GREEN,
    RED,
    YELLOW,
    events,
    legal,
    mask,
    new_game,
    pieces_of,
    play,
)
from core.kit import check_actions, conform, places
from pocketpawn_core.game import NOBODY, SEATS, seat_after

MASKS = st.integers(0, 15)


def conform_on(edition, seed, seats, kids, exact):
    conform(new_game(edition), pieces_of(edition), seed, seats, kids, exact)


@pytest.mark.parametrize("games", [12, pytest.param(150, marks=pytest.mark.soak)])
@pytest.mark.parametrize("edition", EDITIONS)
def test_conformance(edition, games):
    drawn = given(st.just(edition), st.integers(0, 2**48 - 1), st.integers(1, 15), MASKS, MASKS)
    settings(max_examples=games)(drawn(conform_on))()


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_new_game_keeps_nothing_of_the_last(edition):
    luck = random.Random(1)
    used, fresh = new_game(edition), new_game(edition)
    used.start(15, GREEN, kids=15, exact=15)
    while used.winner() == NOBODY and max(places(used, pieces_of(edition) or SEATS)) < 2:
        used.apply(luck.choice(legal(used)))
    for game in (used, fresh):
        game.start(mask(RED, BLUE), BLUE)
    assert (used.state, events(used), used.player()) == (fresh.state, [], BLUE)
    assert max(places(used, pieces_of(edition) or SEATS)) == ("start-on-1" in edition)
    check_actions(used)


@pytest.mark.parametrize(
    ("seats", "first", "opening"),
    [(0, 0, 0), (16, 0, 0), (-1, 0, 0), (5, 1, 0), (15, 4, 0), (15, -1, 0), (5, 0, 1), (5, 0, -1)],
)
def test_an_impossible_start_is_refused(seats, first, opening):
    game = new_game("chutes-47")
    game.start(1, RED)
    play(game, 2)
    with pytest.raises(ValueError):
        game.start(seats, first, opening=opening)
    assert game.place(RED) == 2


def test_play_goes_clockwise_past_empty_seats():
    seats = mask(RED, YELLOW, GREEN)
    assert [seat_after(seat, seats) for seat in (RED, YELLOW, GREEN)] == [YELLOW, GREEN, RED]
