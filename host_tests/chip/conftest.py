import os
from pathlib import Path

import pytest

from pocketpawn import emulator


def image_named_by(variable, runtime):
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to an RP2040 image of {runtime}")
    return emulator.find_image(runtime.lower(), Path(os.environ[variable]))


@pytest.fixture(scope="session")
def micropython_image():
    return image_named_by("POCKETPAWN_UF2", "MicroPython")


@pytest.fixture(scope="session")
def circuitpython_image():
    return image_named_by("POCKETPAWN_CIRCUITPYTHON_UF2", "CircuitPython")


@pytest.fixture(scope="session")
def picosystem_image():
    return image_named_by("POCKETPAWN_PICOSYSTEM_UF2", "CircuitPython")
