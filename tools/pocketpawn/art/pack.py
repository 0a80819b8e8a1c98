"""A pack: the pictures that are loaded together, and their names."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec

from .drawing.picture import NOTHING, Picture

_Arguments = ParamSpec("_Arguments")
_Filler = Callable[Concatenate["Pack", _Arguments], None]


class Pack:
    """Numbered pictures, and the names that a screen finds them and its positions by."""

    def __init__(self, common: "Pack | None" = None) -> None:
        """Any other pack is loaded after the common one."""
        self.first = len(common.pictures) if common else 0
        self.common = common.index if common else {}
        self.pictures: list[Picture] = [] if common else [NOTHING]
        self.index: dict[str, Any] = {}
        self.blobs: dict[str, bytes] = {}  # each one's name gives its offset, or 0 if it is empty
        self.rare: set[Picture] = set()
        self.rare_parts: set[bytes] = set()
        self.sections: dict[str, list[str]] = {}  # names that shared screens rely on

    def __setitem__(self, name: str, pictures: Picture | Iterable[Picture]) -> None:
        """Name a picture, or the first of a series."""
        self.index[name] = self.series([pictures] if isinstance(pictures, Picture) else pictures)

    def series(self, pictures: Iterable[Picture]) -> int:
        first = self.first + len(self.pictures)
        self.pictures += pictures
        return first

    def numbers(self, pictures: Iterable[Picture]) -> list[int]:
        """A number for each picture, the same for those that are alike."""
        known = {NOTHING: 0}
        listed = list(pictures)
        for picture in listed:
            if picture not in known:
                known[picture] = self.series([picture])
        return [known[picture] for picture in listed]

    def rarely_shown(self, pictures: Iterable[Picture]) -> list[Picture]:
        """Mark pictures that nothing moves over, so that they may be slow to unpack."""
        listed = list(pictures)
        self.rare.update(listed)
        return listed

    def rarely_shown_parts(self, pictures: Iterable[Picture]) -> None:
        """The same for some bitmaps, whatever pictures they are in."""
        self.rare_parts.update(part.pixels for picture in pictures for part in picture.parts)

    def put(self, **values: Any) -> None:
        """Name spots, sizes, tunes and other numbers."""
        self.index |= values


def section(
    name: str,
) -> Callable[[_Filler[_Arguments]], _Filler[_Arguments]]:
    """Marks a function that fills several packs. The type checker knows what it adds as `name`."""

    def mark(
        add: _Filler[_Arguments],
    ) -> _Filler[_Arguments]:
        def marked(pack: Pack, /, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
            before = set(pack.index)
            add(pack, *arguments, **named)
            pack.sections[name] = [key for key in pack.index if key not in before]

        return marked

    return mark
