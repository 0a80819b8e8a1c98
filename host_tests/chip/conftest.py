"""Each image is the one that the environment names, or else its makers' own, downloaded once."""

import os
from pathlib import Path

import pytest

from pocketpawn import emulator
from pocketpawn.hardware import devices


def image(variable, runtime, device="waveshare-1.3"):
    named = os.environ.get(variable)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POCKETPAWN_CACHE", str(Path(__file__).parents[2] / ".venv/images"))
        return emulator.find_image(runtime, Path(named) if named else None, devices.load(device))


@pytest.fixture(scope="session")
def micropython_image():
    return image("POCKETPAWN_UF2", "micropython")


@pytest.fixture(scope="session")
def circuitpython_image():
    return image("POCKETPAWN_CIRCUITPYTHON_UF2", "circuitpython")


@pytest.fixture(scope="session")
def picosystem_image():
    return image("POCKETPAWN_PICOSYSTEM_UF2", "circuitpython", "picosystem")
