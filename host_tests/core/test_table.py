"""Table mode: a deck or spinner that keeps the turn order and can take a draw back."""

from collections import Counter

import pytest

from core.editions import BLUE, GREEN, RED, board, mask, new_game
from pocketpawn_core.chance import Generator
from pocketpawn_core.table import REMEMBERED, TABLE_SIZE, Table


def table_of(edition="candy-1984", seats=(), seed=3, notch=0):
    table = Table(new_game(edition).new_chance(Generator(seed)))
    table.start(notch)
    table.seat(mask(*seats))
    return table


def draws(table, count):
    return [table.draw() for _ in range(count)]


def test_taking_back_loses_no_card_from_the_deck():
    table, dealt = table_of(), Counter()
    for _ in range(64):
        table.draw()
        table.take_back()
        dealt[table.draw()] += 1
    assert dealt == Counter(dict(enumerate(board("candy-1984").cards)))


def test_the_last_draws_are_remembered_with_who_drew_them():
    table = table_of(seats=(RED, BLUE, GREEN))
    drawn = draws(table, 9)
    assert table.draws() == REMEMBERED
    assert [table.drawn(ago) for ago in range(REMEMBERED)] == drawn[::-1][:REMEMBERED]
    assert [table.drawn_by(ago) for ago in range(4)] == [GREEN, BLUE, RED, GREEN]


def test_draws_taken_back_come_again_in_order_and_no_more_can_be():
    table = table_of(seats=(RED, BLUE))
    drawn = draws(table, REMEMBERED + 1)
    for _ in range(REMEMBERED):
        table.take_back()
    with pytest.raises(ValueError, match="no draw"):
        table.take_back()
    assert (table.player(), table.taken_back()) == (BLUE, REMEMBERED)
    assert draws(table, REMEMBERED) == drawn[1:]


def test_the_turn_never_rests_on_someone_who_has_left():
    table = table_of(seats=(RED, BLUE, GREEN))
    table.draw()
    table.seat(mask(GREEN))
    assert table.player() == GREEN
    table.take_back()
    assert table.player() == GREEN


def test_the_stage_turns_only_to_another_notch_and_turns_back_with_the_spin():
    table = table_of("raisins-conga", notch=1)
    assert not table.can_turn_stage(4)
    while table.draw() != 4:
        assert table.can_turn_stage(4) == (table.drawn() != 1)
    assert not table.can_turn_stage(3)
    table.turn_stage()
    assert (table.notch(), table.can_turn_stage(4)) == (4, False)
    table.take_back()
    assert table.notch() == 1


def test_a_new_game_forgets_the_draws_and_keeps_the_players():
    table = table_of(seats=(RED, BLUE))
    draws(table, 3)
    table.take_back()
    table.start()
    assert (table.draws(), table.taken_back()) == (0, 0)
    table.draw()
    assert table.player() == BLUE


def test_a_save_goes_on_the_same_way():
    table, other = table_of(seats=(RED, BLUE)), table_of(seed=9)
    draws(table, 70)
    table.take_back()
    saved = bytearray(2 + TABLE_SIZE)
    table.save(saved, 2)
    other.restore(saved, 2)
    assert other.player() == table.player() == BLUE
    assert draws(other, 80) == draws(table, 80)
