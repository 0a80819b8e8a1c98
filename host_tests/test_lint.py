"""Mistakes that would show only on the handheld are caught by the type checker."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from name_stubs import stubs

ROOT = Path(__file__).parents[1]
# Each is a module, and a change to one of its lines.
MISTAKES = {
    "picture": ("shell/party.py", "art.tallies", "art.talies"),
    "another pack's picture": ("games/candy/play.py", "art.card_back", "art.stories"),
    "a game's picture in shared code": ("play/race.py", "art.traveller_drop", "art.card_back"),
    "spot": ("shell/who_starts.py", "art.starter_at", "art.starter_spot"),
    "spot as a picture": ("shell/notice.py", "art.notices", "art.drawn_at"),
    "tune": ("shell/help.py", "art.tick", "art.tock"),
    "pack": ("shell/selftest.py", '"selftest"', '"self-test"'),
    "screen": ("shell/menu.py", "visit(HELP,", "visit(HLEP,"),
    "screen as a string": ("shell/home.py", "go(START)", 'go("start")'),
    "screen's argument": ("play/turns.py", "PARTY, self._winners", "PARTY, self.seats"),
    "missing argument": ("play/table.py", "TABLE_MENU, self", "TABLE_MENU"),
    "game's screen": ("shell/seating.py", '["who_starts"]', '["who_start"]'),
    "configuration key": ("engine/power.py", '["top_mv"]', '["topmv"]'),
    "rule": ("games/chutes/play.py", "self.art.rules)", 'self.art.rules["jump"])'),
}


def test_each_planted_mistake_is_named_by_its_line(tmp_path):
    firmware = shutil.copytree(
        ROOT / "firmware/pocketpawn_firmware", tmp_path / "pocketpawn_firmware"
    )
    (tmp_path / "pocketpawn_names.pyi").write_text(stubs())
    planted = set()
    for module, right, wrong in MISTAKES.values():
        source = (firmware / module).read_text()
        line = source[: source.index(right)].count("\n") + 1
        (firmware / module).write_text(source.replace(right, wrong, 1))
        planted.add(f"pocketpawn_firmware/{module}:{line}")
    checked = subprocess.run(
        [
            sys.executable,
            "-m",
            "mypy",
            "--strict",
            "--exclude",
            "micropython|circuitpython|browser",
            firmware.name,
        ],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": os.pathsep.join((str(tmp_path), str(ROOT / "core")))},
        capture_output=True,
        text=True,
    )
    errors = (
        line.partition(": error")[0] for line in checked.stdout.splitlines() if ": error" in line
    )
    assert set(errors) == planted
