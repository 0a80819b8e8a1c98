"""`flash` keeps what a person made, trusts nothing that a handheld says, and finishes its job."""

import json
from unittest.mock import Mock

import pytest
import typer

from pocketpawn import boards, paths
from pocketpawn.build import bundle
from pocketpawn.errors import Problem
from pocketpawn.install import memory, steps
from pocketpawn.install.circuitpython import CircuitPython
from pocketpawn.install.target import CutOff
from rig.command import kept_in
from tools.install.drives import ABOUT, files
from tools.install.made_up import own_files

DEVICE = ("--device", "waveshare-1.3")
OURS = "pocketpawn_data/sources/chutes-ours.toml"


@pytest.fixture
def own_board(drive, release, flash, tmp_path):
    """Its content. It is installed and remembered, and the original has gone."""
    path = own_files(tmp_path)[1]
    flash(*DEVICE, "--board", path)
    flash()
    content = path.read_bytes()
    path.unlink()
    return content


@pytest.mark.parametrize(
    "record", [b"", b"[]", b"\xff", b'{"version": 1, "boards": 3}', b"[" * 9999]
)
def test_with_a_damaged_record_the_owners_board_stays(drive, release, flash, own_board, record):
    (drive / bundle.CONFIG).write_bytes(record)
    assert "damaged" in flash(*DEVICE)
    assert (release.config["boards"]["chutes"], files(drive)[OURS]) == (OURS, own_board)


def test_the_owners_board_is_kept_when_another_takes_its_place(drive, flash, own_board):
    assert kept_in(flash("--board", "chutes")) == [own_board]
    assert OURS not in files(drive)


def test_an_empty_copy_on_the_handheld_does_not_replace_the_good_one(drive, flash, own_board):
    (drive / OURS).write_bytes(b"")
    good = paths.data_folder() / "remembered/chutes/ours.toml"
    with pytest.raises(Problem, match=f"handheld's copy of ours.toml.*earlier copy: {good}"):
        flash()
    flash("--board", good)
    assert good.read_bytes() == files(drive)[OURS] == own_board


def test_changes_to_our_files_are_kept_and_our_own_old_ones_are_not(drive, release, flash):
    flash(*DEVICE)
    changed = {"code.py": files(drive)["code.py"] + b"led.on()\n", "pocketpawn_data/todo": b"milk"}
    for path, content in changed.items():
        (drive / path).write_bytes(content)
    release.files["pocketpawn_data/art.bin"] = b"new art"
    assert sorted(kept_in(flash())) == sorted(changed.values())
    assert files(drive) == release.built


def test_a_remembered_table_is_kept_when_it_is_replaced_or_dropped(drive, release, flash, tmp_path):
    board, trained = tmp_path / "mine.toml", tmp_path / "mine.star"
    board.write_bytes((paths.BOARDS / "games/raisins-conga.toml").read_bytes())
    trained.write_bytes(content := (paths.BOARDS / "games/raisins-conga.star").read_bytes())
    flash(*DEVICE, "--board", board)
    trained.unlink()
    assert kept_in(flash("--board", board)) == [content]


@pytest.mark.parametrize("kind", ["chutes", "device"])
@pytest.mark.parametrize(
    "name",
    ["1984", "a\0b", "OUTSIDE", "../outside.toml", ["47"], "x" * 5000, "\x1b[2J",
     "pocketpawn_data/sources/KIND-../../../../outside.toml", "pocketpawn_data/sources/KIND-\0"],
    ids=lambda name: repr(name)[:30],
)  # fmt: skip
def test_a_remembered_name_leads_only_to_our_own_files(
    drive, release, flash, tmp_path, monkeypatch, kind, name
):
    device, board = own_files(tmp_path)
    outside = (device if kind == "device" else board).rename(tmp_path / "outside.toml")
    monkeypatch.chdir(drive)
    flash(*DEVICE)
    record = json.loads(files(drive)[bundle.CONFIG])
    name = json.loads(json.dumps(name).replace("KIND", kind).replace("OUTSIDE", str(outside)))
    (record if kind == "device" else record["boards"])[kind] = name
    (drive / bundle.CONFIG).write_text(json.dumps(record))
    with pytest.raises(
        Problem, match=r"chosen last time cannot be used: .{1,300}\nGive one"
    ) as caught:
        flash()
    assert str(caught.value).replace("\n", "").isprintable()
    flash(*DEVICE, "--board", "chutes")
    assert files(drive) == release.built


def test_a_name_that_is_not_utf_8_is_kept_like_any_other(board, release, flash):
    make = "os.mkdir('pocketpawn_data')\n"
    make += "for name in (b'\\xe9t\\xe9', b'pocketpawn_data/..\\\\caf\\xe9'):\n"
    make += " with open(name, 'wb') as file: size = file.write(b'mine')\n"
    said = flash(*DEVICE, "--port", board.start(extra=make).port)
    assert kept_in(said) == [b"mine"]
    assert "is up to date" in flash("--port", board.start().port)


@pytest.mark.parametrize("cut_after", [200, 1200, 2400])
def test_plain_flash_finishes_what_was_asked_however_early_it_was_cut_off(
    board, release, flash, cut_after
):
    flash(*DEVICE, "--port", board.start().port)
    board.start().cut_after = cut_after
    with pytest.raises(Problem, match="pocketpawn flash"):
        flash("--board", "2010", "--safe", "--port", board.port)
    assert "cut off, of 2010" in flash("--port", board.start().port)
    assert (release.config["boards"]["candy"], release.config["safe"]) == ("2010", True)
    assert board.files() == release.built
    assert "cut off" not in flash("--port", board.start().port)


def test_what_was_asked_waits_for_its_own_handheld_and_a_refusal_is_forgotten(
    drive, release, flash, monkeypatch
):
    def fail(*arguments):
        raise OSError(5, "Input/output error")

    flash(*DEVICE)
    with monkeypatch.context() as patch, pytest.raises(Problem, match="Lost"):
        patch.setattr(CircuitPython, "listing", fail)
        flash("--board", "2010")
    (drive / "boot_out.txt").write_text(ABOUT.replace("UID:0", "UID:F"))
    with pytest.raises(Problem, match="cannot use CircuitPython"):
        flash("--device", "picopad", "--board", "48")
    assert "is up to date" in flash()
    (drive / "boot_out.txt").write_text(ABOUT)
    flash()
    assert release.config["boards"] == {"candy": "2010", "chutes": "47", "raisins": "conga"}


def test_what_was_asked_outlasts_a_try_that_finds_no_board(board, release, flash):
    with pytest.raises(CutOff):
        steps.flash(Mock(side_effect=CutOff("gone")), None, boards.by_game(["2010"]), False)
    with pytest.raises(Problem, match="No board"):
        flash("--board", "48")
    flash(*DEVICE, "--port", board.start().port)
    assert release.config["boards"] == {"candy": "2010", "chutes": "47", "raisins": "conga"}


def test_what_was_called_off_at_a_question_is_forgotten(drive, release, flash):
    with pytest.raises(typer.Abort):
        steps.flash(Mock(side_effect=typer.Abort), None, boards.by_game(["2010"]), False)
    assert "cut off" not in flash(*DEVICE)


def test_a_half_written_file_of_ours_is_not_taken_for_the_owners(drive, flash):
    flash(*DEVICE)
    (drive / "pocketpawn_data/pictures.bin").write_bytes(b"half")
    (drive / "pocketpawn_data/note.txt").write_bytes(b"mine")
    (drive / memory.UNFINISHED).write_bytes((drive / bundle.CONFIG).read_bytes())
    assert kept_in(flash(*DEVICE)) == [b"mine"]
