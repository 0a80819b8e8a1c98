"""Loads a screen's code when it is wanted and drops it afterwards: the heap cannot hold it all."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HAS_ROOM = sys.implementation.name == "cpython"  # where others use these modules, too


def collect() -> None:
    """Take the collector's pause now, when it does not show."""
    if not _HAS_ROOM:
        gc.collect()


def loaded() -> "list[str]":
    return [name for name in sys.modules if name.startswith("pocketpawn_")]


def drop_all_but(kept: "list[str]") -> None:
    if _HAS_ROOM:
        return
    spare = [name for name in loaded() if name not in kept]
    for name in spare:
        del sys.modules[name]
        package, module = name.rsplit(".", 1)
        if package in sys.modules and hasattr(sys.modules[package], module):
            delattr(sys.modules[package], module)
    if spare:
        gc.collect()


def screen_class(module: str) -> "Any":
    return __import__(module, None, None, ("SCREEN",)).SCREEN
