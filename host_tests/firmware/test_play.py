"""A game on the handheld, as a family meets it."""

from itertools import pairwise

import pytest

from pocketpawn_core.game import NOBODY, PLACES
from pocketpawn_core.raisins import NOTCH, SPIN, TURN_STAGE
from pocketpawn_firmware.engine.seats import (
    COMPUTER,
    EMPTY,
    EXACT,
    KID,
    OTHER_COUNTING,
    PERSON,
    WHO,
)
from pocketpawn_firmware.play.beats import CHOOSING, COUNTING, DRAWN, READY
from rig.family import GAMES, new_game, pictures_shown, play, press, showing, switch_on

TWO = (PERSON, EMPTY, PERSON, EMPTY)


def mash(simulator, buttons, ms, luck=None):
    end = simulator.now + ms
    while simulator.now < end:
        play(simulator, f"press {luck.choice(buttons) if luck else buttons[0]}\nwait 80")


@pytest.mark.parametrize(
    ("game", "editions"),
    [("candy", ()), ("candy", ["2010"]), ("chutes", ()), ("chutes", ["48"]), ("raisins", ())],
)
def test_only_a_gets_from_power_on_to_a_win_and_another_game(game, editions):
    simulator = new_game(game, editions=editions)
    screen = simulator.app.screen
    for _ in range(500):
        if showing(simulator) == "party":
            break
        press(simulator, "a")
    assert screen.game.winner() != NOBODY
    assert simulator.app.art.index.winners + screen.game.winner() in pictures_shown(simulator)
    press(simulator, "a a a a a")
    assert showing(simulator) in (game, "spin_off")
    assert simulator.app.screen is not screen


@pytest.mark.parametrize("game", GAMES)
def test_computers_alone_play_to_the_end(game):
    assert showing(new_game(game, [COMPUTER, COMPUTER | 16, COMPUTER | 32, COMPUTER])) == "party"


def test_seats_are_set_one_by_one_and_remembered():
    simulator = switch_on()
    press(simulator, "a @play_here @seat.0 @seat.1 @seat.2 a @seat.3 a a @play a")
    assert [seat & WHO for seat in simulator.app.screen.seats] == [KID, PERSON, PERSON, COMPUTER]
    assert simulator.app.screen.game.player() == 0  # the little kid starts
    press(simulator, "off")
    assert list(simulator.app.settings.seats()) == [KID, PERSON, PERSON, COMPUTER]


def test_a_game_cannot_have_fewer_than_two_seats():
    simulator = switch_on()
    press(simulator, "a @play_here @seat.0 a a @play a")
    assert list(simulator.app.screen.seats) == [PERSON, EMPTY, COMPUTER, EMPTY]


def test_the_players_choose_who_starts():
    simulator = switch_on()
    simulator.app.settings.set_seats(bytearray(TWO))
    press(simulator, "a a a next a")
    assert simulator.app.screen.game.player() == 2


def test_the_exact_option_reaches_the_core_for_that_seat_alone():
    simulator = switch_on()
    press(simulator, "@raisins @play_here @options @exact.0 b @play a")
    assert list(simulator.app.screen.seats) == [PERSON | EXACT, EMPTY, COMPUTER, EMPTY]
    assert simulator.app.screen.game.state[-1] == 0b0001


@pytest.mark.parametrize("game", ["candy", "chutes"])
def test_a_turn_takes_about_three_seconds(game):
    simulator = new_game(game, TWO)
    times = []
    for _ in range(15):
        began = simulator.now
        press(simulator, "a")
        times.append(simulator.now - began)
    assert 2000 <= sorted(times)[7] <= 3500


@pytest.mark.parametrize("game", ["candy", "chutes"])
def test_mashing_hurries_one_turn_shows_its_card_and_takes_no_other(game):
    simulator = new_game(game, TWO)
    screen, seen = simulator.app.screen, []
    first = screen.game.player()
    simulator.after_step = lambda: seen.append(screen.beat)
    mash(simulator, ["a"], 20_000)
    assert screen.game.player() != first
    assert screen.game.place(screen.game.player()) == 0
    assert 10 * seen.count(DRAWN) >= 500
    play(simulator, "wait 500")
    assert simulator.waiting()


def test_a_win_is_seen_through_any_mashing():
    simulator = new_game("chutes", (KID | OTHER_COUNTING, EMPTY, PERSON, EMPTY))
    screen = simulator.app.screen
    screen.game.start(0b0101, 0, kids=1)
    screen.game.state[PLACES] = 99
    screen.begin_turn()
    mash(simulator, ["a"], 30_000)
    assert showing(simulator) == "party"


@pytest.mark.parametrize("seat", [KID, PERSON | OTHER_COUNTING])
def test_counting_takes_one_press_for_each_hop(seat):
    simulator = new_game("candy", (seat, EMPTY, COMPUTER, EMPTY))
    screen = simulator.app.screen
    press(simulator, "a")
    goal = screen.end
    for space in range(goal):
        assert (screen.beat, screen.shown[0]) == (COUNTING, space)
        press(simulator, "a")
    assert goal > 1
    assert screen.beat == READY


def test_a_stuck_player_sees_the_colour_needed():
    simulator = new_game("candy", TWO)
    screen = simulator.app.screen
    screen.game.state[PLACES] = 86
    screen.begin_turn()
    play(simulator, "wait 100")
    assert screen.art.bubbles + 3 in pictures_shown(simulator)  # blue


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_board_is_one_press_away(game):
    simulator = new_game(game, TWO)
    close_up = simulator.picture()
    press(simulator, "b")
    assert simulator.app.art.index.map in pictures_shown(simulator)
    press(simulator, "b")
    assert simulator.picture() == close_up


@pytest.mark.parametrize("words", ["", "b"])
def test_four_pieces_on_a_space_can_all_be_seen(words):
    def picture(seats):
        simulator = new_game("candy", [PERSON] * 4)
        simulator.app.screen.seats[:] = seats
        press(simulator, "b b " + words)
        return simulator.picture().crop((0, 130, 60, 240)).tobytes()

    everyone = picture([PERSON] * 4)
    for seat in (1, 2, 3):
        assert picture([PERSON * (other != seat) for other in range(4)]) != everyone


def test_previous_and_next_go_round_the_legal_moves_and_each_looks_different():
    simulator = new_game("raisins", TWO)
    screen = simulator.app.screen
    stage_turns = 0
    for _ in range(12):
        press(simulator, "a")
        legal = list(screen.game.actions[: screen.game.legal_actions()])
        before, offered, pictures = bytes(screen.game.state), [], set()
        for _ in legal:
            press(simulator, "next")
            offered.append(screen.game.actions[screen.cursor])
            pictures.add(simulator.picture().tobytes())
        assert sorted(offered) == sorted(legal)
        assert len(pictures) == len(legal)
        assert bytes(screen.game.state) == before
        stage_turns += TURN_STAGE in offered
        previewed = bytes(screen.preview.state)
        press(simulator, "a")
        assert bytes(screen.game.state) == previewed
    assert stage_turns


@pytest.mark.parametrize("other", [PERSON, COMPUTER])
def test_a_raisins_choice_can_be_taken_back_until_the_next_spin(other):
    simulator = new_game("raisins", (PERSON, EMPTY, other, EMPTY))
    game = simulator.app.screen.game
    press(simulator, "a")
    before = bytes(game.state)
    play(simulator, "press a\nwait 1200")
    assert bytes(game.state) != before
    press(simulator, "prev")
    assert (bytes(game.state), simulator.app.screen.beat) == (before, CHOOSING)
    press(simulator, "a a")
    spun = game.state[SPIN], game.state[NOTCH], game.player()
    press(simulator, "prev")
    assert (game.state[SPIN], game.state[NOTCH], game.player()) == spun


def test_taking_back_does_not_change_the_next_spin():
    def next_spin(words):
        simulator = new_game("raisins", TWO)
        press(simulator, words)
        return simulator.app.screen.game.player(), simulator.app.screen.game.state[SPIN]

    assert next_spin("a a prev next a prev a a") == next_spin("a a a")


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_goes_to_the_computer_and_back(game):
    simulator = new_game(game, (KID | OTHER_COUNTING, EMPTY, PERSON, EMPTY))
    screen = simulator.app.screen
    press(simulator, "menu @players @player.0 b b")
    assert screen.seats[0] & WHO == COMPUTER
    assert screen.game.player() == 2
    press(simulator, "menu @players @player.0 b b off a")
    assert simulator.app.screen.seats[0] & WHO == KID


@pytest.mark.parametrize("game", GAMES)
def test_the_menu_in_mid_hop_leaves_the_turn_as_it_would_have_been(game):
    plain, interrupted = new_game(game, TWO), new_game(game, TWO)
    press(plain, "a a")
    press(interrupted, "a")
    play(interrupted, "press a\nhold b 900\nsettle")
    press(
        interrupted, "@standings b @help a a a a a a b b" if showing(interrupted) == "menu" else ""
    )
    while showing(interrupted) != game:
        press(interrupted, "b")
    assert interrupted.app.screen.game.state == plain.app.screen.game.state


def test_two_cold_starts_deal_different_decks():
    def deck():
        screen = new_game("candy", seed=None).app.screen
        return [screen.match.chance.draw() for _ in range(20)]

    assert deck() != deck()


@pytest.mark.parametrize("game", GAMES)
def test_b_cannot_hide_the_card(game):
    simulator, maps = new_game(game, TWO), []
    screen = simulator.app.screen
    simulator.after_step = lambda: (
        screen.beat == DRAWN and maps.append(screen.art.map in pictures_shown(simulator))
    )
    play(simulator, "press a\npress b\nsettle")
    assert set(maps) == {False}


@pytest.mark.parametrize("turn", ["", "press a\n"])
@pytest.mark.parametrize("game", GAMES)
def test_a_change_of_seat_is_saved_at_once(game, turn):
    simulator = new_game(game, TWO)
    play(simulator, turn + "hold b 900\nsettle")
    press(simulator, "@players @counting.0 off a")
    assert simulator.app.screen.seats[0] == PERSON | OTHER_COUNTING


@pytest.mark.parametrize("places", [(6, 0, 0, 0), (34, 17, 33, 18), (99, 98, 97, 96), (0, 0, 0, 1)])
def test_the_top_bar_shows_the_order_of_the_race_and_hides_nobody(places):
    simulator = new_game("chutes", [PERSON] * 4)
    screen, scene = simulator.app.screen, simulator.app.scene
    screen.game.state[PLACES : PLACES + 4] = bytes(places)
    screen.begin_turn()
    play(simulator, "wait 100")
    xs = [scene._xs[pictures_shown(simulator).index(screen.art.heads + seat)] for seat in range(4)]
    order = sorted(range(4), key=places.__getitem__)
    assert all(xs[ahead] - xs[behind] >= 8 for behind, ahead in pairwise(order))
    left, length = screen.art.race_track[:2]
    assert xs[order[0]] == pytest.approx(left + length * min(places) / 100, abs=2)


def test_b_on_the_first_screen_leads_to_a_new_game():
    simulator = new_game("chutes", TWO)
    press(simulator, "menu @home b")
    assert (showing(simulator), simulator.app.game["number"]) == ("start", 1)
    assert simulator.app.art.index.row_new_game in pictures_shown(simulator)


def test_a_dot_for_each_raisins_move_shows_which_is_chosen():
    simulator = new_game("raisins", TWO)
    press(simulator, "a next")
    screen = simulator.app.screen
    dots = [picture - screen.art.move_dots for picture in pictures_shown(simulator)]
    assert screen.moves >= 4
    assert [dot for dot in dots if dot in (0, 1)] == [
        move == screen.cursor for move in range(screen.moves)
    ]


def test_a_slow_cut_does_not_swallow_a_hop_and_later_slow_frames_keep_the_pace():
    screen = new_game("chutes", TWO).app.screen
    screen.hop()
    screen.tick(330)
    assert 0 < screen.progress < 64
    screen.tick(130)
    assert 192 < screen.progress < 256
