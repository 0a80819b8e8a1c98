"""`pocketpawn odds`, against figures that other people and programs worked out."""

import re

import pytest
from PIL import Image

from pocketpawn import boards, errors
from pocketpawn.analysis import chain, plots


@pytest.mark.parametrize(
    ("words", "turns", "first_wins"),
    [
        ("chutes --players 1", 39.2251, 1),
        ("chutes", 52.1540, 0.5079),
        ("chutes --players 1 --kids 1", 35.8349, 1),
        ("chutes --players 1 --board 48", 39.5984, 1),
        ("chutes --board 48", 52.5188, 0.507803),
        ("candy", 51.1971, 0.5077),
        ("candy --players 1 --board 2010", 24.9425, 1),
    ],
)
def test_known_answers(figures, words, turns, first_wins):
    found = figures(f"odds {words}")
    assert found["mean_turns"] == pytest.approx(turns, abs=5e-5)
    assert found["seat_wins"][0] == pytest.approx(first_wins, abs=5e-5)
    assert sum(found["seat_wins"]) == pytest.approx(1)


def test_chutes_median_mode_and_shortest_game(figures):
    found = figures("odds chutes --players 1")
    assert [found[f"{key}_turns"] for key in ("median", "mode", "least")] == [32, 22, 7]


def test_dave_rusins_candy_land_with_eight_singles_of_every_colour(figures, tmp_path):
    path = tmp_path / "rusin.toml"
    path.write_text(re.sub(r"(orange|green) = 7", r"\1 = 8", boards.load("1984").path.read_text()))
    found = figures("odds candy --players 1 --board", path)
    assert found["mean_turns"] == pytest.approx(39.1611, abs=5e-5)
    assert (found["median_turns"], found["least_turns"]) == (32, 4)


def test_every_turn_begins_on_some_space():
    summary = chain.solve(boards.load("2010"), [False, True, False])
    assert summary.visits.sum() == pytest.approx(summary.mean_turns)


def test_candy_land_says_that_cards_are_put_back(run):
    assert "each card put back" in run("odds candy")[1]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("odds raisins", "pocketpawn sim raisins"),
        ("odds candy --board 48", "a board for chutes"),
        ("odds candy --kids 3", '"3" is not one of 1, 2'),
        ("odds candy --plot chart.txt", "must end in"),
        ("sim candy --bots star,star", "no choices"),
        ("sim raisins --bots star,ace", '"ace" is not one of'),
        ("sim raisins --bots star --players 2", "one for each"),
        ("sim raisins --bots star,star,star,star,star", "at most 4"),
        ("sim raisins --colours red,red", "each colour once"),
        ("sim raisins --colours red,blue,yellow", "in that order"),
        ("train --board 47", "a board for chutes"),
        ("train --out .", "is a folder"),
    ],
)
def test_mistakes_are_named(run, words, said):
    code, out, err = run(words)
    assert (code, out) == (1, "")
    assert said in err


def test_a_board_too_slow_to_sum_is_refused(run, monkeypatch):
    monkeypatch.setattr(chain, "MOST_ROUNDS", 50)
    assert "outlast 50 rounds" in run("odds chutes")[2]


@pytest.mark.parametrize("words", ["odds chutes", "sim raisins --games 5"])
def test_a_plot_is_drawn(run, words, tmp_path):
    pytest.importorskip("matplotlib")
    assert run(words, "--plot", tmp_path / "chart.png")[0] == 0
    with Image.open(tmp_path / "chart.png") as picture:
        assert picture.convert("L").histogram()[255] < 0.95 * picture.width * picture.height


def test_a_plot_without_matplotlib_says_what_to_install(run, monkeypatch, tmp_path):
    monkeypatch.setattr(plots, "find_spec", lambda name: None)
    monkeypatch.setattr(errors, "find_spec", lambda name: name == "littlefs")
    assert '".[plot,uf2]"' in run("odds chutes --plot", tmp_path / "chart.png")[2]
    assert not list(tmp_path.iterdir())
