"""`pocketpawn print`."""

import numpy as np
import pytest

from core.editions import EDITIONS, board
from pocketpawn.art import paper, words
from pocketpawn.games.registry import GAMES
from rig.command import pocketpawn


def paper_of(own):
    return GAMES[own.game].paper(words.load(), own)


@pytest.fixture
def pictures(monkeypatch):
    monkeypatch.setattr(paper, "_DOTS", 2)

    def pictures(edition, sheets=1, saves_ink=False):
        pages = paper.pages(words.load(), "Title", paper_of(board(edition)), sheets)
        return [np.asarray(paper.page_image(*page, "a4", saves_ink), float) for page in pages]

    return pictures


@pytest.mark.parametrize("edition", EDITIONS[:-1])
def test_no_piece_is_wider_than_the_gap_between_two_spaces(edition):
    printed = paper_of(board(edition))
    spots = np.array([complex(*spot) for spot in printed.spots.values()])[1:]
    gaps = np.abs(spots[:, None] - spots)
    assert paper.piece_width(printed, 1) <= gaps[gaps > 0].min() * 1.05


def test_on_a_poster_candy_lands_pieces_are_over_16_mm(tmp_path):
    assert paper.piece_width(paper_of(board("candy-1984")), 4) * paper.WIDTH_MM / paper.WIDTH > 16
    result = pocketpawn("print", "candy", "--sheets", 4, "--ink-saver", "--out", tmp_path / "a.pdf")
    assert "5 pages" in result.out
    assert "give 1, or 4" in pocketpawn("print", "candy", "--sheets", 3, "--out", "a.pdf").err


@pytest.mark.parametrize("edition", ["candy-1984", "chutes-47", "raisins-conga"])
def test_the_ink_saver_saves_a_quarter_at_least(pictures, edition):
    usual, saving = ((255 - pictures(edition, 1, saves)[0]).sum() for saves in (False, True))
    assert saving < 0.75 * usual


def test_the_rules_are_those_in_force_and_say_nothing_of_what_is_not_there():
    def rules(edition, **changed):
        return " ".join(paper_of(board(edition).with_rules(changed)).rules)

    assert "shortcut" in rules("candy-1984")
    assert "shortcut" not in rules("candy-1984", shortcuts=[])
    assert "Draw two cards" in rules("candy-draw-two")
    assert "Bounce back" in rules("chutes-bounce")
    assert "you need: 1, 6." in rules("chutes-47", enter=[6, 1])
