"""Loads a screen's code when it is wanted and drops it afterwards: the heap cannot hold it all."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def loaded() -> "list[str]":
    return [name for name in sys.modules if name.startswith("pocketpawn_")]


def drop_all_but(kept: "list[str]") -> None:
    if sys.implementation.name == "cpython":  # it has room, and others use these modules
        return
    for name in loaded():
        if name not in kept:
            del sys.modules[name]
            package, module = name.rsplit(".", 1)
            if package in sys.modules and hasattr(sys.modules[package], module):
                delattr(sys.modules[package], module)
    gc.collect()


def screen_class(name: str) -> "Any":
    return __import__("pocketpawn_firmware.screens." + name, None, None, ("SCREEN",)).SCREEN
