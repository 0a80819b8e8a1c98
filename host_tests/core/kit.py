"""The conformance kit: what every game must do, whatever its rules."""

import random

import pytest

from core.editions import events, legal
from pocketpawn_core import game as core
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import NOBODY, SEATS, WIN, IllegalAction, seat_after
from pocketpawn_core.match import Match
from pocketpawn_core.raisins import LINE, STAGE, TRACKS, Raisins

MOVES = {core.HOP, core.FLY, core.CLIMB, core.SLIDE, core.BUMP, core.ON_STAGE}


def places(game, pieces):
    return [game.place(piece) for piece in range(pieces)]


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
    assert shown == places(game, len(shown))


def one_piece_each(game, spaces):
    """Checks where the pieces are, and gives the seats that have got home."""
    assert max(spaces) <= game.last
    return [seat for seat in range(SEATS) if spaces[seat] == game.last]


def raisins(game, spaces):
    out = [(n // SEATS, at) for n, at in enumerate(spaces) if at not in (LINE, STAGE)]
    assert len(set(out)) == len(out)
    assert all(at < len(game.before) and at not in game.gates for _, at in out)
    return [seat for seat in range(SEATS) if game.on_stage(seat) == TRACKS]


def check_pieces(game, spaces, seats):
    for piece, space in enumerate(spaces):
        assert seats >> piece % SEATS & 1 or space == 0
    done = {Raisins: raisins}.get(type(game), one_piece_each)(game, spaces)
    assert done == ([] if game.winner() == NOBODY else [game.winner()])


def conform(game, pieces, seed, seats, kids, exact):
    """A game with no pieces on a board has only its actions and its end checked."""
    chooser = random.Random(seed)
    match = Match(game)
    match.start(Generator(seed), seats, seat_after(seed % SEATS, seats), kids, exact)
    for _ in range(20_000):
        if chooser.random() < 0.02:
            check_actions(game)
        seat, shown, by_chance = game.player(), places(game, pieces), game.waits_for_chance()
        assert seats >> seat & 1
        if by_chance:
            listed = legal(game)
            assert match.draw() in listed
        else:
            game.apply(chooser.choice(legal(game)))
        won = game.winner() != NOBODY
        assert not pieces or game.can_go_on() != won
        assert [kind for kind, *_ in events(game)].count(WIN) == won
        if pieces:
            check_events(game, shown)
            check_pieces(game, shown, seats)
            goes_on = won or not game.turn_ended
            assert game.turn_ended or by_chance
            assert game.player() == (seat if goes_on else seat_after(seat, seats))
        if won:
            assert events(game)[-1][:2] == (WIN, game.winner())
            assert seats >> game.winner() & 1
            check_actions(game)
            return
    pytest.fail("the game does not end")
