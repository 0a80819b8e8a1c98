"""The conformance kit: what every game and edition must do, whatever its rules."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.editions import BLUE, EDITIONS, GREEN, RED, YELLOW, events, legal, mask, new_game, play
from pocketpawn_core import game as core
from pocketpawn_core.chance import Generator
from pocketpawn_core.chutes import SpinOff
from pocketpawn_core.game import NOBODY, SEATS, WIN, IllegalAction, seat_after
from pocketpawn_core.match import Match
from pocketpawn_core.raisins import LINE, STAGE, TRACKS, Raisins

MOVES = {core.HOP, core.FLY, core.CLIMB, core.SLIDE, core.BUMP, core.ON_STAGE}
MASKS = st.integers(0, 15)


def places(game):
    return [game.place(piece) for piece in range(SEATS * (TRACKS if type(game) is Raisins else 1))]


def check_actions(game):
    """Exactly the listed actions apply, and a refused one changes nothing."""
    before = bytes(game.state)
    listed = legal(game)
    assert len(set(listed)) == len(listed)
    assert bool(listed) == (game.winner() == NOBODY)
    for action in range(-2, 258):
        told = bytes(game.events[: game.events_end])
        try:
            game.apply(action)
        except IllegalAction:
            assert action not in listed
            assert (game.state, game.events[: game.events_end]) == (before, told)
        else:
            assert action in listed
            game.state[:] = before


def check_events(game, shown):
    """A screen that knows only the events ends up showing every piece where it is."""
    for kind, piece, start, end in events(game):
        if kind in MOVES:
            assert shown[piece] == start != end
            hops = 0
            while kind == core.HOP and start != end:
                start = game.next_space(start, end)
                hops += 1
                assert hops < 256
            shown[piece] = end
    assert shown == places(game)


def check_pieces(game, seats):
    for piece, space in enumerate(places(game)):
        assert seats >> piece % SEATS & 1 or space == 0
    if type(game) is not Raisins:
        assert max(places(game)) <= game.last
        done = [seat for seat in range(SEATS) if game.place(seat) == game.last]
    else:
        out = [(n // SEATS, at) for n, at in enumerate(places(game)) if at not in (LINE, STAGE)]
        assert len(set(out)) == len(out)
        assert all(at < len(game.before) and at not in game.gates for _, at in out)
        done = [seat for seat in range(SEATS) if game.on_stage(seat) == TRACKS]
    assert done == ([] if game.winner() == NOBODY else [game.winner()])


def conform(edition, seed, seats, kids, exact):
    game, chooser = new_game(edition), random.Random(seed)
    match = Match(game)
    match.start(Generator(seed), seats, seat_after(seed % SEATS, seats), kids, exact)
    for _ in range(20_000):
        if chooser.random() < 0.02:
            check_actions(game)
        seat, shown, by_chance = game.player(), places(game), game.waits_for_chance()
        assert seats >> seat & 1
        if by_chance:
            listed = legal(game)
            assert match.draw() in listed
        else:
            game.apply(chooser.choice(legal(game)))
        won = game.winner() != NOBODY
        assert [kind for kind, *_ in events(game)].count(WIN) == won
        if type(game) is not SpinOff:
            check_events(game, shown)
            check_pieces(game, seats)
            goes_on = won or (by_chance and type(game) is Raisins)
            assert game.player() == (seat if goes_on else seat_after(seat, seats))
        if won:
            assert events(game)[-1][:2] == (WIN, game.winner())
            assert seats >> game.winner() & 1
            check_actions(game)
            return
    pytest.fail("the game does not end")


@pytest.mark.parametrize("games", [12, pytest.param(150, marks=pytest.mark.soak)])
@pytest.mark.parametrize("edition", EDITIONS)
def test_conformance(edition, games):
    drawn = given(st.just(edition), st.integers(0, 2**48 - 1), st.integers(1, 15), MASKS, MASKS)
    settings(max_examples=games)(drawn(conform))()


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_new_game_keeps_nothing_of_the_last(edition):
    used, fresh = new_game(edition), new_game(edition)
    used.start(15, GREEN, kids=15, exact=15)
    while used.winner() == NOBODY and not any(places(used)):
        used.apply(legal(used)[0])
    for game in (used, fresh):
        game.start(mask(RED, BLUE), BLUE)
    assert (used.state, events(used), used.player()) == (fresh.state, [], BLUE)
    assert not any(places(used))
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
