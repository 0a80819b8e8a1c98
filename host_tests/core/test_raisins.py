"""The California Raisins: the publisher's rules and our rulings."""

from itertools import product

import pytest

from core.conga import LEFT, RIGHT, SPACES, gate_colour, move, piece, spun
from core.editions import BLUE, GREEN, RED, YELLOW, legal, mask, new_game, play, started
from pocketpawn_core.game import BUMP, HOP, NOBODY, ON_STAGE, PASS, PASSED, STAGE_TURN, WIN
from pocketpawn_core.raisins import LINE, NOTCH, STAGE, TURN_STAGE

FORKS = "raisins-two-forks"
THREE_HOME = {(track, RED): STAGE for track in (1, 2, 3)}


def counts(start, spin, notch, track, seat, exact):
    """Where a count can end, worked out along each route."""
    ends = set()
    for route in (LEFT, RIGHT):
        if start in route:
            step = route.index(start)
            ends |= {route[end] for end in (step - spin, step + spin) if 1 <= end <= 10}
            reaches = step + spin == 11 or (step + spin > 11 and not exact)
            if reaches and gate_colour(notch, track, route) == seat:
                ends.add(route[11])
    return ends


@pytest.mark.parametrize("kid", [False, True])
@pytest.mark.parametrize("exact", [False, True])
def test_every_spin_of_a_last_raisin_from_every_space(exact, kid):
    for start, spin, notch, track, seat in product(SPACES, *[range(1, 5)] * 2, *[range(4)] * 2):
        places = {(other, seat): STAGE for other in range(4)} | {(track, seat): start}
        game = spun(spin, places, notch, (seat,), exact=15 * exact, kids=15 * kid)
        ends = counts(start, spin, notch, track, seat, exact)
        wanted = {move(track, end) for end in ends}
        assert wanted  # so nobody is ever forced to pass on this board
        if spin != notch:
            wanted.add(TURN_STAGE)
        elif kid and max(ends) < start:
            wanted.add(PASS)
        assert set(legal(game)) == wanted


def test_a_turn_is_a_spin_then_one_choice():
    game = started("raisins-conga", seats=(RED, BLUE))
    assert (game.waits_for_chance(), legal(game)) == (True, [1, 2, 3, 4])
    assert play(game, 3) == []
    assert (game.waits_for_chance(), game.player()) == (False, RED)
    assert legal(game) == [move(track, 3) for track in range(4)] + [TURN_STAGE]
    assert play(game, move(2, 3)) == [(HOP, piece(2, RED), LINE, 3)]
    assert (game.waits_for_chance(), game.player()) == (True, BLUE)


def test_turning_the_stage_is_the_whole_turn_and_carries_its_raisins():
    game = spun(3, THREE_HOME)
    assert play(game, TURN_STAGE) == [(STAGE_TURN, RED, 1, 3)]
    assert (game.state[NOTCH], game.player(), game.on_stage(RED)) == (3, BLUE, 3)


def test_every_colour_is_always_beside_two_tracks():
    game = new_game("raisins-conga")
    for notch, seat in product(range(1, 5), range(4)):
        beside = {t for t in range(4) for gate in (0, 1) if game.facing(notch, t, gate) == seat}
        assert len(beside) == 2


@pytest.mark.parametrize(
    ("start", "spin", "count", "rest"),
    [(LINE, 2, 2, 4), (3, 1, 2, 4), (4, 2, 2, 4), (1, 4, 5, 3), (7, 2, 5, 3), (3, 2, 5, 3)],
)
def test_an_instruction_is_obeyed_from_either_side_even_back_to_the_start(start, spin, count, rest):
    game = spun(spin, {(0, RED): start})
    assert play(game, move(0, count)) == [(HOP, RED, start, count), (HOP, RED, count, rest)]
    assert game.place(RED) == rest


@pytest.mark.parametrize(
    ("start", "spin", "count", "rest"), [(6, 1, 7, 7), (7, 1, 6, 6), (1, 1, 2, 4)]
)
def test_coming_to_rest_on_a_raisin_bumps_it_to_that_tracks_line(start, spin, count, rest):
    game = spun(spin, {(2, RED): start, (2, BLUE): rest, (1, BLUE): rest})
    assert play(game, move(2, count))[-1] == (BUMP, piece(2, BLUE), rest, LINE)
    assert (game.place(piece(2, BLUE)), game.place(piece(1, BLUE))) == (LINE, rest)


@pytest.mark.parametrize(
    ("start", "spin", "count", "other"),
    [(3, 3, 6, 4), (7, 1, LEFT[8], RIGHT[8]), (1, 1, 2, 2), (LEFT[10], 1, LEFT[11], STAGE)],
    ids=["passed over", "in the other arm", "on the instruction", "on stage"],
)
def test_no_other_raisin_is_bumped(start, spin, count, other):
    game = spun(spin, {(0, RED): start, (0, BLUE): other})
    play(game, move(0, count))
    assert game.place(BLUE) == other


def test_a_bump_to_a_full_line_moves_nobody_else():
    game = spun(1, {(0, RED): 6, (0, BLUE): 7}, seats=(RED, YELLOW, BLUE, GREEN))
    assert play(game, move(0, 7)) == [(HOP, RED, 6, 7), (BUMP, BLUE, 7, LINE)]
    assert [game.place(seat) for seat in range(4)] == [7, LINE, LINE, LINE]


def test_the_fourth_raisin_on_stage_wins():
    game = spun(4, {(0, RED): 7} | THREE_HOME)
    told = [(HOP, RED, 7, LEFT[11]), (ON_STAGE, RED, LEFT[11], STAGE), (WIN, RED, 0, 0)]
    assert play(game, move(0, LEFT[11])) == told
    game = spun(4, {(0, RED): 7} | THREE_HOME | {(3, RED): 1})
    play(game, move(0, LEFT[11]))
    assert (game.on_stage(RED), game.winner()) == (3, NOBODY)


def test_both_options_are_set_seat_by_seat():
    places = {(0, RED): LEFT[10]} | THREE_HOME
    back, on = move(0, LEFT[8]), move(0, LEFT[11])
    assert set(legal(spun(2, places, exact=mask(BLUE)))) == {back, on, TURN_STAGE}
    assert set(legal(spun(2, places, exact=mask(RED)))) == {back, TURN_STAGE}
    assert legal(spun(2, places, notch=2, kids=mask(BLUE))) == [back]
    game = spun(2, places, notch=2, kids=mask(RED))
    assert play(game, PASS) == [(PASSED, RED, 0, 0)]
    assert (game.place(RED), game.player()) == (LEFT[10], BLUE)


def test_a_forward_count_that_an_instruction_undoes_still_forbids_a_pass():
    game = spun(1, {(0, RED): 4} | THREE_HOME, kids=mask(RED))
    assert set(legal(game)) == {move(0, 5), move(0, 3)}


@pytest.mark.parametrize(
    ("start", "goal", "way"),
    [(6, RIGHT[9], [7, RIGHT[8], RIGHT[9]]), (RIGHT[9], 6, [RIGHT[8], 7, 6])],
)
def test_hops_follow_the_arm(start, goal, way):
    game = new_game("raisins-conga")
    assert [game.next_space(space, goal) for space in [start, *way[:-1]]] == way


def test_one_count_can_pass_two_forks():
    game = spun(5, {(0, RED): 4} | THREE_HOME, edition=FORKS, notch=5)
    assert set(legal(game)) == {move(0, 7), move(0, 12), move(0, 14)}


def test_a_spin_with_no_notch_cannot_turn_the_stage():
    assert TURN_STAGE in legal(spun(5, {}, edition=FORKS))
    assert TURN_STAGE not in legal(spun(6, {}, edition=FORKS))


def test_instructions_do_not_chain():
    assert play(spun(1, {}, edition=FORKS), move(0, 1)) == [(HOP, RED, 0, 1), (HOP, RED, 1, 3)]


def test_a_player_with_no_move_passes():
    game = spun(6, {(0, RED): 6} | THREE_HOME, edition=FORKS, exact=mask(RED))
    assert legal(game) == [PASS]
