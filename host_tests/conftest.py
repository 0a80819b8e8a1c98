import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests share one cache, so the art is drawn once, and never touch the user's."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POCKETPAWN_CACHE", str(folder / "cache"))
        yield


@pytest.fixture(autouse=True)
def own_data(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("POCKETPAWN_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="session")
def micropython():
    """The path of MicroPython's unix port."""
    found = shutil.which("micropython") or shutil.which(ROOT / ".venv/micropython/bin/micropython")
    if not found:
        how = "needs MicroPython's unix port: put it on PATH, or install micromamba and `make test`"
        if os.environ.get("CI") == "true":
            pytest.fail(how)
        pytest.skip(how)
    return str(found)
