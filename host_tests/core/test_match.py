"""A game with its deck or spinner: starting, drawing, saving and going on."""

from collections import Counter

import pytest

from core.editions import BLUE, EDITIONS, RED, legal, mask, new_game
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import NOBODY, IllegalAction
from pocketpawn_core.match import Match
from pocketpawn_core.raisins import NOTCH


def begun(edition, seed):
    match = Match(new_game(edition))
    match.start(Generator(seed), 15, RED, kids=mask(BLUE), exact=mask(RED))
    return match


def saved(match):
    buffer = bytearray(match.size)
    match.save(buffer)
    return buffer


def step(match):
    if match.game.waits_for_chance():
        return match.draw()
    return match.game.apply(legal(match.game)[0])


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_match_restored_at_any_moment_goes_on_the_same(edition):
    for seed in range(4):
        match, other = begun(edition, seed), begun(edition, 99)
        for _ in range(200):
            if match.game.winner() == NOBODY:
                other.chance.draw()  # whatever it held is forgotten
                other.restore(bytes(saved(match)))
                assert other.game.events_end == 0
                assert step(other) == step(match)
                assert saved(other) == saved(match)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_save_is_small_and_keeps_to_its_own_bytes(edition):
    match, other = begun(edition, 1), begun(edition, 2)
    step(match)
    buffer = bytearray(b"\xaa" * (match.size + 6))
    match.save(buffer, 3)
    other.restore(buffer, 3)
    assert buffer == b"\xaa" * 3 + saved(other) + b"\xaa" * 3
    assert match.size <= 32


@pytest.mark.parametrize("edition", ["candy-tangled", "raisins-conga", "chutes-47"])
def test_a_draw_out_of_turn_uses_up_no_card_or_spin(edition):
    match = begun(edition, 1)
    while match.game.waits_for_chance() and match.game.winner() == NOBODY:
        match.draw()
    before = saved(match)
    with pytest.raises(IllegalAction):
        match.draw()
    assert saved(match) == before


def test_other_luck_and_the_next_game_deal_other_decks():
    match, decks = Match(new_game("candy-1984")), set()
    for luck in map(Generator, range(20)):
        for _ in range(2):
            match.start(luck, 15, RED)
            assert match.chance.left == 64
            decks.add(tuple(match.chance.draw() for _ in range(20)))
    assert len(decks) == 40


def test_the_stage_starts_at_any_notch():
    notches = Counter(begun("raisins-conga", seed).game.state[NOTCH] for seed in range(800))
    assert notches == pytest.approx(dict.fromkeys([1, 2, 3, 4], 200), abs=50)
