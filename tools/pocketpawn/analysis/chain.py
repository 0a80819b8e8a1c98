"""Exact odds for the games without choices, from a Markov chain found by trying the core.

Players never affect each other in these games, so the chain is one player's.
"""

from collections.abc import Sequence

import numpy as np

from pocketpawn_core.chance import Deck, Generator
from pocketpawn_core.game import NOBODY, Game

from ..errors import Problem
from ..games.board import Board
from .summary import Floats, Summary

MOST_ROUNDS = 20_000
_NEGLIGIBLE = 1e-13  # the chance that a game is still going when the sums stop


def deck_of(game: Game) -> Sequence[int] | None:
    """How many there are of each card, if the game has cards. Here each is put back once drawn."""
    chance = game.new_chance(Generator())
    return chance.counts if isinstance(chance, Deck) else None


class _Walker:
    """One player, a turn at a time."""

    def __init__(self, game: Game, kid: bool) -> None:
        game.start(1, 0, int(kid))
        deck = deck_of(game)
        states = [bytes(game.state)]
        numbers = {states[0]: 0}
        steps = []
        self.spaces = []
        for row, state in enumerate(states):  # grows as states are found
            game.state[:] = state
            self.spaces.append(game.place(0))
            for action, chance in _chances(game, deck).items():
                game.state[:] = state
                game.apply(action)
                after = bytes(game.state)
                if game.winner() == NOBODY and after not in numbers:
                    numbers[after] = len(states)
                    states.append(after)
                steps.append((row, numbers.get(after, -1), chance))
        self._matrix = np.zeros((len(states), len(states) + 1))  # the last column is the win
        for row, column, chance in steps:
            self._matrix[row, column] += chance
        self.at: Floats = np.eye(len(states))[0]  # the chance of each state
        self.playing = 1.0

    def take_turn(self) -> float:
        """The chance of winning on just this turn."""
        after = self.at @ self._matrix
        self.at = after[:-1]
        self.playing = float(self.at.sum())
        return float(after[-1])


def _chances(game: Game, deck: Sequence[int] | None) -> dict[int, float]:
    actions = game.actions[: game.legal_actions()]
    cards = deck if game.waits_for_chance() else None
    copies = {action: cards[action] if cards else 1 for action in actions}
    return {action: count / sum(copies.values()) for action, count in copies.items()}


def solve(board: Board, kids: Sequence[bool]) -> Summary:
    """`kids` says of each player, in order of play, whether it is a little kid."""
    walkers = [_Walker(board.new_game(), kid) for kid in kids]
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
