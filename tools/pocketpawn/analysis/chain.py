"""Exact odds for the games without choices, from a Markov chain found by trying the core.

Players never affect each other in these games, so the chain is one player's.
"""

import math
from collections.abc import Sequence
from copy import copy

import numpy as np

from pocketpawn_core.chance import Generator
from pocketpawn_core.deck import Deck
from pocketpawn_core.game import Game

from ..errors import Problem
from ..games.board import Board
from ..games.moves import explore
from .summary import Floats, Summary

MOST_ROUNDS = 20_000
_NEGLIGIBLE = 1e-13  # the chance that a game is still going when the sums stop


def has_deck(game: Game) -> bool:
    """If so, each card is here put back once drawn."""
    return isinstance(game.new_chance(Generator()), Deck)


class _Walker:
    """One player, a turn at a time."""

    def __init__(self, game: Game, kid: bool) -> None:
        chance = game.new_chance(Generator())
        self.spaces, moves = explore(game, kid)
        count = len(moves)
        # The chances of each move, by whether it ends the turn. The last column is the win.
        goes_on, ends = steps = np.zeros((2, count, count + 1))
        for state, own in enumerate(moves):
            ways = [math.prod(map(chance.ways, move.draws)) for move in own]
            every_way = sum(ways)
            for move, way in zip(own, ways, strict=True):
                steps[int(move.ends_turn), state, move.after] += way / every_way
        # Add the turns of two moves, then those of up to four, and so on.
        self._matrix, extra = ends, goes_on[:, :-1]
        while extra.sum() > _NEGLIGIBLE**2:
            self._matrix, extra = self._matrix + extra @ self._matrix, extra @ extra
        self.at: Floats = np.eye(count)[0]  # the chance of each state
        self.playing = 1.0

    def take_turn(self) -> float:
        """The chance of winning on just this turn."""
        after = self.at @ self._matrix
        self.at = after[:-1]
        self.playing = float(self.at.sum())
        return float(after[-1])


def solve(board: Board, kids: Sequence[bool]) -> Summary:
    """`kids` says of each player, in order of play, whether it is a little kid."""
    kinds = {kid: _Walker(board.new_game(), kid) for kid in set(kids)}
    walkers = [copy(kinds[kid]) for kid in kids]
    lengths = [0.0]
    seat_wins = [0.0] * len(walkers)
    visits = np.zeros(1 + max(max(walker.spaces) for walker in walkers))
    for _ in range(MOST_ROUNDS):
        for seat, walker in enumerate(walkers):
            others = 1.0
            for other in walkers:
                others *= 1.0 if other is walker else other.playing
            visits += np.bincount(walker.spaces, walker.at * others, len(visits))
            lengths.append(walker.take_turn() * others)
            seat_wins[seat] += lengths[-1]
        if walker.playing * others < _NEGLIGIBLE:
            shares = np.array(lengths)
            return Summary(shares, seat_wins, visits, float(shares @ np.arange(len(shares))))
    raise Problem(
        f"{board.path}: games on this board can outlast {MOST_ROUNDS:,} rounds, the limit for "
        "exact odds. Take out something that sends pieces back."
    )
