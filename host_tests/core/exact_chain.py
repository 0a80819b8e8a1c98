"""Exact odds for the games without choices, found by trying every action on the core."""

import numpy as np

from core.editions import legal
from pocketpawn_core.game import NOBODY


def turns_to_win(game, weight, kids=0):
    """The chance that a lone player wins on turn n, for each n. `weight` rates a card or spin."""
    game.start(1, 0, kids)
    states = [bytes(game.state)]
    steps = []
    for row, state in enumerate(states):  # grows as states are found
        game.state[:] = state
        weights = {
            action: weight(action) if game.waits_for_chance() else 1 for action in legal(game)
        }
        for action, share in weights.items():
            game.state[:] = state
            game.apply(action)
            column = -1
            if game.winner() == NOBODY:
                if game.state not in states:
                    states.append(bytes(game.state))
                column = states.index(game.state)
            steps.append((row, column, share / sum(weights.values())))
    matrix = np.zeros((len(states), len(states) + 1))  # the last column is the win
    for row, column, chance in steps:
        matrix[row, column] += chance
    playing = np.eye(len(states))[0]
    wins = [0.0]
    while playing.sum() > 1e-13:
        after = playing @ matrix
        playing = after[:-1]
        wins.append(after[-1])
    return np.array(wins)


def mean(wins):
    return wins @ np.arange(len(wins))


def median(wins):
    return np.searchsorted(wins.cumsum(), 0.5)


def two_players(wins):
    """Mean turns and the first seat's chance, for two who do not affect each other."""
    needs_more = 1 - wins.cumsum()
    first, second = wins * (needs_more + wins), wins * needs_more
    rounds = np.arange(len(wins))
    return first @ (2 * rounds - 1) + second @ (2 * rounds), first.sum()
