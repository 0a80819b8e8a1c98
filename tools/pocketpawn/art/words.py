"""The words on the screens and the printed pages, from their file."""

import tomllib
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any

from .. import paths


@dataclass(frozen=True)
class Words:
    """A key is a path through the file, such as "hints.back"."""

    sections: dict[str, Any]

    def __call__(self, key: str, **blanks: object) -> str:
        return str(self._find(key)).format(**blanks)

    def each(self, key: str) -> list[str]:
        return list(self._find(key))

    def _find(self, key: str) -> Any:
        return reduce(getitem, key.split("."), self.sections)


def load() -> Words:
    return Words(tomllib.loads((paths.BOARDS / "words/en.toml").read_text("utf-8")))
