"""Candy Land: the publisher's rules and our rulings."""

import pytest

from core.editions import BLUE, RED, board, legal, mask, play, started
from pocketpawn_core.candy import DOUBLE, LOSE_A_TURN, NO_PENALTY, PICTURE
from pocketpawn_core.game import CLIMB, FLY, FREED, HOP, NOBODY, PASS, PASSED, STAY, STUCK, WIN

OLD, NEW = "candy-1984", "candy-2010"
LETTERS = "rpybog"
R, P, Y, B, ORANGE, G = range(6)
PLUM, SNOWFLAKE = PICTURE, PICTURE + 5
PATHS = {
    OLD: "rpybogrp*ybogrpyb*ogrpybogrpybogrpybogrpyb*ogrpybogrpybogrpybogrpybogrpybo*grpybogrp"
    "ybogrpybogr*pybogrp*ybogrpybogrpybogrpybogrpybogrp",
    NEW: "rpybogrp*ybogrpybog*rpybogrpybogrpybogrpy*bogrpybogrpybogrpybogrpybo*grpybogrpybogrp"
    "ybogrpy*bogrpybog*rpybogrpybogrp*bogrpybogrpybog+",
}
SHORTCUTS = {OLD: {5: 59, 34: 47}, NEW: {4: 60, 29: 41}}
PICTURES = {OLD: [9, 18, 43, 75, 96, 104], NEW: [9, 20, 42, 69, 92, 102, 117]}
HOLDS = {48: Y, 86: B, 121: R}


def test_the_decks():
    assert board(OLD).cards == [8, 8, 8, 8, 7, 7] + [2] * 6 + [1] * 6
    assert board(NEW).cards == [6, 5, 6, 6, 6, 6, 4, 4, 4, 4, 3, 3] + [1] * 7
    assert sum(board(OLD).cards) == sum(board(NEW).cards) == 64


def expected(edition, start, card, kid):
    path = PATHS[edition]
    held = edition == OLD and start in HOLDS and not kid
    if held and card not in (HOLDS[start], DOUBLE + HOLDS[start]):
        return start
    if card >= PICTURE:
        return max(PICTURES[edition][card - PICTURE], start if kid else 0)
    ahead = [n for n, letter in enumerate(path, 1) if n > start and letter == LETTERS[card % 6]]
    end = (ahead + [len(path)] * 2)[card // DOUBLE]
    return SHORTCUTS[edition].get(end, end)


@pytest.mark.parametrize("kid", [0, 1])
@pytest.mark.parametrize("edition", [OLD, NEW])
def test_every_card_from_every_space(edition, kid):
    last = len(PATHS[edition])
    for start in set(range(last)) - set(SHORTCUTS[edition]):
        game = started(edition, start, kids=kid)
        before = bytes(game.state)
        for card in range(PICTURE + len(PICTURES[edition])):
            game.state[:] = before
            game.apply(card)
            end = expected(edition, start, card, kid)
            assert (game.place(RED), game.winner()) == (end, RED if end == last else NOBODY)


def test_orange_from_the_start_takes_the_rainbow_trail():
    assert play(started(OLD), ORANGE) == [(HOP, RED, 0, 5), (CLIMB, RED, 5, 59)]


def test_passing_a_shortcut_or_a_penalty_does_nothing():
    assert play(started(OLD), DOUBLE + ORANGE) == [(HOP, RED, 0, 12)]
    assert play(started(OLD, 47), DOUBLE + Y) == [(HOP, RED, 47, 54)]


def test_the_gumdrop_pass_then_yellow_is_stuck():
    game = started(OLD, 33)
    assert play(game, P) == [(HOP, RED, 33, 34), (CLIMB, RED, 34, 47)]
    assert play(game, Y) == [(HOP, RED, 47, 48), (STUCK, RED, 48, 48)]


@pytest.mark.parametrize("card", [PLUM, SNOWFLAKE, G, DOUBLE + B])
def test_a_stuck_player_draws_one_card_a_turn_and_stays(card):
    game = started(OLD, 121, (RED, BLUE))
    assert play(game, card) == [(STUCK, RED, 121, 121)]
    assert (game.penalty(RED), game.penalty(BLUE), game.player()) == (R, NO_PENALTY, BLUE)


@pytest.mark.parametrize(("card", "end"), [(B, 92), (DOUBLE + B, 99)])
def test_the_card_that_frees_is_the_move(card, end):
    assert play(started(OLD, 86), card) == [(FREED, RED, 86, 86), (HOP, RED, 86, end)]


@pytest.mark.parametrize(("start", "kind"), [(1, FLY), (9, STAY), (133, FLY)])
def test_a_picture_leads_forward_or_back(start, kind):
    assert play(started(OLD, start), PLUM) == [(kind, RED, start, 9)]


def test_pieces_share_a_space():
    game = started(OLD, seats=(RED, BLUE))
    play(game, G, G)
    assert (game.place(RED), game.place(BLUE)) == (6, 6)


@pytest.mark.parametrize("card", [P, DOUBLE + R, Y])
def test_reaching_or_passing_the_last_purple_wins(card):
    game = started(OLD, 129 if card == Y else 128)
    assert play(game, card)[-1][:2] == (WIN, RED)


def test_the_shortest_game():
    game = started(OLD)
    cards = (SNOWFLAKE, DOUBLE + P, DOUBLE + P, P)
    assert [play(game, card)[0][3] for card in cards] == [104, 116, 128, 134]
    assert game.winner() == RED


@pytest.mark.parametrize("space", [45, 76])
def test_licorice_costs_one_turn_with_no_card(space):
    card = LETTERS.index(PATHS[NEW][space - 1])
    game = started(NEW, space - 1, (RED, BLUE))
    assert play(game, card)[-1] == (STUCK, RED, space, space)
    assert (game.penalty(RED), game.waits_for_chance()) == (LOSE_A_TURN, True)
    play(game, R)
    assert (game.player(), game.waits_for_chance(), legal(game)) == (RED, False, [PASS])
    assert play(game, PASS) == [(PASSED, RED, space, space)]
    play(game, R)
    assert game.penalty(RED) == NO_PENALTY
    assert play(game, R)[0][:3] == (HOP, RED, space)


@pytest.mark.parametrize(("edition", "start", "card"), [(OLD, 47, Y), (NEW, 44, G)])
def test_penalties_spare_only_the_little_kids_seat(edition, start, card):
    for kid, held in ((RED, False), (BLUE, True)):
        game = started(edition, start, (RED, BLUE), kids=mask(kid))
        assert (play(game, card)[-1][0] == STUCK) == held
        assert (game.penalty(RED) != NO_PENALTY) == held


def test_only_the_little_kid_ignores_a_picture_behind():
    for kid, event in ((RED, (STAY, RED, 60, 60)), (BLUE, (FLY, RED, 60, 9))):
        assert play(started(OLD, 60, (RED, BLUE), kids=mask(kid)), PLUM) == [event]


def test_shortcuts_chain_and_can_end_on_a_penalty():
    kinds = [event[0] for event in play(started("candy-tangled", 1), P)]
    assert kinds == [FREED, HOP, CLIMB, CLIMB, STUCK]
