"""`pocketpawn train`, and the file that it writes."""

import shutil

import numpy as np
import pytest

from core.editions import board, legal
from pocketpawn import boards
from pocketpawn.analysis import tables
from pocketpawn.analysis.track import Track
from pocketpawn.analysis.training import SelfPlay
from pocketpawn.errors import Problem
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import NOBODY, PLACES, SEATS
from pocketpawn_core.raisins import STAGE, TRACKS
from pocketpawn_core.star import Star

OURS = board("raisins-conga")


def copy_of(edition, folder):
    return boards.load(shutil.copy(board(edition).path, folder / "mine.toml"))


@pytest.mark.parametrize("edition", ["raisins-conga", "raisins-two-forks"])
def test_the_trainer_sees_the_cores_moves_and_stars_entries(edition):
    game = board(edition).new_game()
    track, read = Track(game), []
    play = SelfPlay(track, 1, games=40)
    star = Star(game, Generator(), lambda index: read.append(index) or 0)
    luck = np.random.default_rng(1)
    table = luck.integers(256, size=tables.table_size(game))
    for turn in range(80):
        spins, seat = luck.integers(track.spins, size=40), turn % SEATS
        games, own, other, notch = play.choices(spins)
        entries = play.entries(own, other, notch, play.rival[games])
        going_on = (own != track.stage).any(axis=0)
        for number in range(0, 40, 4):
            rival = (seat + 1 + int(play.rival[number])) % SEATS
            game.start(1 << seat | 1 << rival, seat, opening=play.notch[number])
            for who, spaces in ((seat, play.own), (rival, play.other)):
                for step, space in enumerate(spaces[:, number]):
                    piece = (seat + step) % TRACKS * SEATS + who
                    game.state[PLACES + piece] = STAGE if space == track.stage else space
            game.apply(int(spins[number]) + 1)
            by_star = set()
            for action in legal(game):
                read.clear()
                star.weigh(action)
                if star.trial.winner() == NOBODY:
                    by_star.add(tuple(sorted(read)))
            mine = entries[:, (games == number) & going_on]
            assert by_star == {tuple(sorted(column)) for column in mine.T}
        play.start(play.move(table, np.zeros(40, int))[1])


def test_any_board_gets_the_same_table_from_the_same_seed(run, tmp_path):
    mine, made = copy_of("raisins-two-forks", tmp_path), []
    assert tables.table_for(mine) is None
    for seed in (1, 1, 2):
        assert run(f"train --games 20 --seed {seed} --board", mine.path)[0] == 0
        made.append(tables.table_for(mine))
    assert made[0] == made[1] != made[2]


def test_a_copy_of_our_board_gets_our_table(tmp_path):
    table = tables.table_for(copy_of("raisins-conga", tmp_path))
    assert table == tables.table_for(OURS)
    assert len(table) <= 18_000


def test_a_table_for_other_rules_is_no_table(tmp_path):
    mine = copy_of("raisins-two-forks", tmp_path)
    shutil.copy(tables.path_for(OURS), tables.path_for(mine))
    assert tables.table_for(mine) is None
    assert tables.table_for(board("chutes-47")) is None


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"", "not a table"),
        (lambda data: data[:12], "damaged"),
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:7] + bytes([data[7] ^ 1]) + data[8:], "damaged"),
        (lambda data: data[:4] + b"\2" + data[5:], "format 2"),
        (lambda data: tables.pack(OURS, b"short"), "wrong size"),
    ],
)
def test_a_spoilt_table_is_refused(tmp_path, spoil, said):
    mine = copy_of("raisins-conga", tmp_path)
    tables.path_for(mine).write_bytes(spoil(tables.path_for(OURS).read_bytes()))
    with pytest.raises(Problem, match=said):
        tables.table_for(mine)


@pytest.mark.soak
def test_the_committed_table_is_what_the_command_makes(run, tmp_path):
    assert run("train --out", tmp_path / "again.star")[0] == 0
    assert (tmp_path / "again.star").read_bytes() == tables.path_for(OURS).read_bytes()
