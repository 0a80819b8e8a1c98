"""The design's rules that a tool can check, and the wheel."""

import ast
import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
CORE, FIRMWARE = ROOT / "core/pocketpawn_core", ROOT / "firmware/pocketpawn_firmware"


def imports(path):
    """What a module imports when it runs, each as a dotted name from its package's top."""
    tree = ast.parse(path.read_text())
    tree.body = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING")]
    package = path.relative_to(ROOT).parts[1:-1]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (name.name for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            yield ".".join((*above, node.module or node.names[0].name))


def tops(paths):
    return {name.split(".")[0] for path in paths for name in imports(path)}


def test_the_core_imports_nothing_but_itself_and_struct():
    assert tops(CORE.glob("*.py")) == {"pocketpawn_core", "struct"}


def test_outside_its_ports_the_firmware_knows_no_runtime_and_no_tool():
    paths = [path for path in FIRMWARE.rglob("*.py") if "ports" not in path.parts]
    everywhere = {"array", "binascii", "gc", "json", "struct", "sys"}
    assert tops(paths) == {"pocketpawn_core", "pocketpawn_firmware"} | everywhere
    assert not [name for path in paths for name in imports(path) if ".ports" in name]


def test_a_port_knows_no_game_no_screen_and_no_tool():
    for path in FIRMWARE.glob("ports/*/*.py"):
        for name in imports(path):
            own = f"pocketpawn_firmware.ports.{path.parent.name}."
            assert not name.startswith("pocketpawn") or name.startswith(
                (own, "pocketpawn_firmware.art")
            )


def test_only_one_module_has_assembler_or_dma():
    users = [path.name for path in FIRMWARE.rglob("*.py") if {"rp2", "micropython"} & tops([path])]
    assert users == ["fast.py"]


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    (tmp_path / "steps.txt").write_text("press a\nsettle\nshot screen.png")
    program = "from pocketpawn import cli, paths; print(paths.BOARDS, paths.version()); cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "play", "--script", "steps.txt"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == [
        str(tmp_path / "site/pocketpawn/_boards"),
        wheel.name.split("-")[1],
    ]
    assert (tmp_path / "screen.png").exists()
