"""The generator, the spinners and the deck. Every test is seeded, so none is flaky."""

import math
from collections import Counter
from itertools import islice, pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.editions import board
from pocketpawn_core.chance import CHANCE_SIZE, GENERATOR_SIZE, Generator, Spinner
from pocketpawn_core.deck import Deck

# Seeds that differ little, in each of the three words.
NEIGHBOURS = [range(0, 3000 * step, step) for step in (1, 1 << 16, 1 << 32)]


def sfc16(a, b, c):
    """Chris Doty-Humphrey's algorithm on real 16-bit words, which wrap by themselves."""
    a, b, c, counter = (np.array([word], np.uint16) for word in (a, b, c, 1))
    while True:
        word = a + b + counter
        counter += 1
        a, b, c = b ^ (b >> 5), c + (c << 3), ((c << 6) | (c >> 10)) + word
        yield int(word[0])


def is_even(samples, outcomes):
    """A chi-squared test at four standard deviations, that also fails what is too regular."""
    counts, outcomes = Counter(samples), list(outcomes)
    mean, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    chi2 = sum((counts[outcome] - mean) ** 2 / mean for outcome in outcomes)
    spread = 2 / (9 * freedom)  # Wilson and Hilferty's approximation
    score = ((chi2 / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(spread)
    return set(counts) <= set(outcomes) and abs(score) < 4


def apart(values):
    """Pairs that do not overlap, so that they are independent."""
    return list(pairwise(values))[::2]


def test_the_evenness_check_can_fail():
    assert not is_even([1, 2, 3] * 1000 + [1] * 300, [1, 2, 3])
    assert not is_even(list(range(36)) * 100, range(36))


@given(st.integers(0, 2**48 - 1))
def test_the_generator_is_sfc16(seed):
    generator, plain = Generator(seed), sfc16(seed % 2**16, seed // 2**16 % 2**16, seed // 2**32)
    assert [generator.word() for _ in range(20)] == list(islice(plain, 10, 30))


def test_the_counter_wraps():
    generator = Generator()
    generator.restore(bytes([1, 0, 2, 0, 3, 0, 255, 255]), 0)
    assert generator.word() == 2
    state = bytearray(GENERATOR_SIZE)
    generator.save(state, 0)
    assert state[6:] == b"\0\0"


@pytest.mark.parametrize("limit", [1, 4, 6, 63, 200])
def test_below_has_no_bias_at_all(limit):
    generator = Generator()
    generator.word = iter(range(0x10000)).__next__  # every word once
    each = 0x10000 // limit
    assert Counter(generator.below(limit) for _ in range(each * limit)) == dict.fromkeys(
        range(limit), each
    )


def test_each_bit_of_noise_changes_what_follows():
    sequences = set()
    for noise in [0, *(1 << bit for bit in range(16))]:
        generator = Generator(1)
        generator.stir(noise)
        sequences.add(tuple(generator.word() for _ in range(4)))
    assert len(sequences) == 17


@pytest.mark.parametrize("highest", [4, 6])
def test_a_spin_says_nothing_of_those_to_come(highest):
    numbers = range(1, highest + 1)
    for seed in range(10):
        spinner = Spinner(Generator(seed), highest)
        spins = [spinner.draw() for _ in range(4000)]
        assert is_even(spins, numbers)
        assert is_even(apart(spins), product(numbers, repeat=2))
        for lag in range(1, 9):
            assert abs(np.corrcoef(spins[lag:], spins[:-lag])[0, 1]) < 4 / math.sqrt(len(spins))


@pytest.mark.parametrize("seeds", NEIGHBOURS)
@pytest.mark.parametrize("highest", [4, 6])
def test_neighbouring_seeds_spin_independently(highest, seeds):
    numbers = range(1, highest + 1)
    spinners = [Spinner(Generator(seed), highest) for seed in seeds]
    for _ in range(3):
        spins = [spinner.draw() for spinner in spinners]
        assert is_even(spins, numbers)
        assert is_even(apart(spins), product(numbers, repeat=2))


def deal(deck):
    return tuple(deck.draw() for _ in range(deck.size))


@pytest.mark.parametrize("seeds", NEIGHBOURS)
def test_every_order_is_as_likely_whatever_the_last_deal_or_the_next_seed(seeds):
    decks = [Deck(Generator(seed), [1] * 4) for seed in seeds]
    first, second = [deal(deck) for deck in decks], [deal(deck) for deck in decks]
    orders = list(permutations(range(4)))
    assert is_even(first, orders)
    assert is_even(zip(first, second, strict=True), product(orders, repeat=2))
    assert is_even(apart([order[0] for order in first]), product(range(4), repeat=2))


def test_a_full_deck_is_mixed_from_top_to_bottom():
    deals = [deal(Deck(Generator(seed), [1] * 64)) for seed in range(1500)]
    for end in (0, 1, 31, 63):
        assert is_even([cards[end] for cards in deals], range(64))
        assert is_even([cards.index(end) for cards in deals], range(64))
    gaps = [(after - card) % 64 for cards in deals[:200] for card, after in apart(cards)]
    assert is_even(gaps, range(1, 64))


def test_the_65th_draw_comes_from_a_whole_deck_shuffled_again():
    counts = board("candy-1984").cards
    deck = Deck(Generator(1), counts)
    deals = [deal(deck) for _ in range(3)]
    assert len(set(deals)) == 3
    assert [Counter(cards) for cards in deals] == [dict(enumerate(counts))] * 3


@pytest.mark.parametrize("drawn", [0, 1, 63, 64, 65, 128])
def test_a_saved_deck_deals_on_the_same(drawn):
    deck, other = (Deck(Generator(seed), board("candy-1984").cards) for seed in (1, 2))
    for _ in range(drawn):
        deck.draw()
    buffer = bytearray(CHANCE_SIZE)
    deck.save(buffer, 0)
    other.restore(buffer, 0)
    assert (other.left, deal(other), deal(other)) == (deck.left, deal(deck), deal(deck))
