"""The core against figures that other people and programs worked out."""

import math
import statistics

import pytest

from core import exact_chain
from core.editions import BLUE, RED, board, mask, new_game
from pocketpawn_core.bots import Bot
from pocketpawn_core.candy import COLOURS
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import NOBODY
from pocketpawn_core.match import Match
from pocketpawn_core.raisins_bots import Racer


def chain(edition, kids=0):
    """With each card put back, if the game has cards."""
    cards = board(edition).rules.get("cards")
    return exact_chain.turns_to_win(new_game(edition), lambda a: cards[a] if cards else 1, kids)


@pytest.mark.parametrize(
    ("edition", "kids", "turns"),
    [
        ("chutes-47", 0, 39.2251),  # Althoen, King and Schilling, 1993
        ("chutes-47", 1, 35.8349),
        ("chutes-48", 0, 39.5984),  # the blog Possibly Wrong, 2015
        ("candy-2010", 0, 24.9425),
    ],
)
def test_mean_turns_alone(edition, kids, turns):
    assert round(exact_chain.mean(chain(edition, kids)), 4) == turns


def test_chutes_median_mode_and_shortest_game():
    wins = chain("chutes-47")
    assert (exact_chain.median(wins), wins.argmax(), wins.nonzero()[0][0]) == (32, 22, 7)


def test_dave_rusins_candy_land_with_eight_singles_of_every_colour():
    cards = [8] * COLOURS + board("candy-1984").cards[COLOURS:]
    wins = exact_chain.turns_to_win(new_game("candy-1984"), cards.__getitem__)
    assert round(exact_chain.mean(wins), 4) == 39.1611
    assert (exact_chain.median(wins), wins.nonzero()[0][0]) == (32, 4)


@pytest.mark.parametrize(
    ("edition", "turns", "first_wins", "digits"),
    [
        ("chutes-47", 52.1540, 0.5079, 4),
        ("chutes-48", 52.5188, 0.507803, 6),  # RobinFiveWords/chutes-and-ladders
        ("candy-1984", 51.1971, 0.5077, 4),
    ],
)
def test_two_players(edition, turns, first_wins, digits):
    mean, first = exact_chain.two_players(chain(edition))
    assert (round(mean, 4), round(first, digits)) == (turns, first_wins)


def simulate(edition, kind, games):
    """Each game's turns, and whether its first seat won."""
    game, luck = new_game(edition), Generator(1984)
    match = Match(game)
    bot = kind and kind(game, Generator(1987))
    lengths, firsts = [], []
    for _ in range(games):
        match.start(luck, mask(RED, BLUE), RED)
        turns = 0
        while game.winner() == NOBODY:
            match.draw()
            if bot:
                game.apply(bot.choose())
            turns += 1
        lengths.append(turns)
        firsts.append(game.winner() == RED)
    return lengths, firsts


def agrees(sample, figure, error):
    """Within four standard errors, the figure's and the sample's combined."""
    own = statistics.stdev(sample) / math.sqrt(len(sample))
    print(f"{statistics.fmean(sample):.4f} ± {own:.4f} against {figure}")
    return statistics.fmean(sample) == pytest.approx(figure, abs=4 * math.hypot(own, error))


@pytest.mark.parametrize("scale", [1, pytest.param(60, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    ("edition", "kind", "games", "turns", "error", "first_wins", "rounding"),
    [
        ("candy-1984", None, 5000, 48.656, 0.008, 0.5067, 0.0002),
        ("raisins-conga", Bot, 50, 245.0, 0.2, 0.50, 0.002),
        ("raisins-conga", Racer, 150, 44.69, 0.01, 0.522, 0.0005),
    ],
    ids=["real deck", "random", "racer"],
)
def test_simulated(edition, kind, games, turns, error, first_wins, rounding, scale):
    lengths, firsts = simulate(edition, kind, games * scale)
    assert agrees(lengths, turns, error)
    assert agrees(firsts, first_wins, rounding)
