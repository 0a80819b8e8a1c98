"""Tells the three kinds of TOML file apart. Each kind is also the name of its option."""

from . import paths
from .errors import Problem
from .form import Form


def kind_of(form: Form) -> str | None:
    if "game" in form:
        return "board"
    if {"screen", "buttons"} & set(form):
        return "device"
    known = {*Form.read(paths.BOARDS / "words/en.toml"), "font"}
    return "language" if 2 * len(known & set(form)) > len(form) else None  # most of its keys


def expect(form: Form, kind: str) -> None:
    if (found := kind_of(form)) not in (kind, None):
        raise Problem(f"{form.path}: is a {found} file, not a {kind} file. Give it to --{found}.")
