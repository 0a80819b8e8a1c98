"""The computer players, against their descriptions written out plainly."""

import random
from collections import Counter

import pytest

from core.conga import LEFT, RIGHT, SPACES, gate_colour, move, piece, spun
from core.editions import BLUE, RED, legal, mask, new_game, play
from pocketpawn_core.bots import Bot
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import BUMP, PASS
from pocketpawn_core.raisins import LINE, NOTCH, STAGE, TURN_STAGE
from pocketpawn_core.raisins_bots import Gentle, Racer

THREE_HOME = {(track, RED): STAGE for track in (1, 2, 3)}


def at_open_gate(game, track, seat):
    return any(
        game.place(piece(track, seat)) in route[8:]
        and gate_colour(game.state[NOTCH], track, route) == seat
        for route in (LEFT, RIGHT)
    )


def racer_sum(game, seat):
    steps = {space: step for route in (LEFT, RIGHT) for step, space in enumerate(route)}
    steps[STAGE] = 20
    return sum(
        2 * steps[game.place(piece(track, seat))] + 5 * at_open_gate(game, track, seat)
        for track in range(4)
    )


def best_moves(game, gentle):
    seat, sums, hurts = game.player(), {}, {}
    for action in legal(game):
        after = new_game("raisins-conga")
        after.state[:] = game.state
        bumps = any(event[0] == BUMP for event in play(after, action))
        sums[action] = racer_sum(after, seat)
        hurts[action] = bumps or any(
            at_open_gate(game, track, other) and not at_open_gate(after, track, other)
            for track in range(4)
            for other in set(range(4)) - {seat}
        )
    kept = list(sums)
    if gentle:
        kept = [action for action in kept if sums[action] > racer_sum(game, seat)] or kept
        kept = [action for action in kept if not hurts[action]] or kept
    return {action for action in kept if sums[action] == max(map(sums.get, kept))}


def positions(count):
    chooser = random.Random(7)
    for _ in range(count):
        seats = chooser.sample(range(4), chooser.randint(2, 4))
        places = {}
        for track in range(4):
            spaces = chooser.sample([*SPACES, LINE, *[STAGE] * 8], len(seats))
            places |= {(track, seat): space for seat, space in zip(seats, spaces, strict=True)}
        places[0, seats[0]] = chooser.choice([n for n in SPACES if n not in places.values()] or [0])
        options = {"kids": chooser.randrange(16), "exact": chooser.randrange(16)}
        yield spun(chooser.randint(1, 4), places, chooser.randint(1, 4), seats, **options)


@pytest.mark.parametrize("kind", [Racer, Gentle])
def test_a_bot_rates_highest_and_picks_what_its_description_says(kind):
    for game in positions(600):
        before, best = bytes(game.state), best_moves(game, kind is Gentle)
        bot = kind(game, Generator(1))
        assert bot.choose() in best
        worth = {action: bot.weigh(action) for action in legal(game)}
        assert {action for action in worth if worth[action] == max(worth.values())} == best
        assert game.state == before  # looking costs nothing


@pytest.mark.parametrize(
    ("kind", "game", "choices"),
    [
        (Bot, lambda: spun(3, {}), [*(move(track, 3) for track in range(4)), TURN_STAGE]),
        (Racer, lambda: spun(3, {}), [move(track, 3) for track in range(4)]),
        # Two counts that end on the same space are still two moves, and a pass is one more.
        (Bot, lambda: spun(1, {(0, RED): 4} | THREE_HOME), [move(0, 3), move(0, 5)]),
        (Bot, lambda: spun(2, {(0, RED): 10} | THREE_HOME, 2, kids=mask(RED)), [move(0, 8), PASS]),
    ],
)
def test_ties_are_broken_evenly(kind, game, choices):
    bot = kind(game(), Generator(3))
    picks = Counter(bot.choose() for _ in range(300 * len(choices)))
    assert picks == pytest.approx(dict.fromkeys(choices, 300), abs=4 * 300**0.5)


def test_gentle_gives_up_the_best_move_to_spare_a_raisin():
    game = spun(1, {(0, RED): 1, (0, BLUE): 4})
    assert Racer(game, Generator()).choose() == move(0, 2)
    assert Gentle(game, Generator()).choose() in {move(track, 1) for track in (1, 2, 3)}


def test_the_stage_is_worth_more_than_the_longest_route():
    game = spun(1, {(0, RED): STAGE}, edition="raisins-two-forks")
    assert Racer(game, Generator()).progress(game, RED) == 2 * 11 + 20


def test_thinking_weighs_one_move_a_step_and_ends_on_the_same_choice():
    game = spun(3, {})
    bot = Racer(game, Generator(5))
    bot.begin()
    assert [bot.think() for _ in range(6)] == [False] * 4 + [True] * 2
    assert bot.choice == Racer(game, Generator(5)).choose()
