"""A screen that is a list to choose from."""

from .art import NOTHING
from .buttons import MENU, NEXT, PREVIOUS, A, B
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App


class Row:
    def __init__(
        self,
        label: int,
        act: "Callable[[int], None]",
        argument: int = 0,
        value: int = NOTHING,
        about: int = NOTHING,  # a line that says what it does
    ) -> None:
        self.label = label
        self.act = act
        self.argument = argument
        self.value = value
        self.about = about


class Rows(Screen):
    """A row whose value is the padlock opens only if A is held."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.title = NOTHING
        self.cursor = 0
        self.rows: list[Row] = []

    def begin(self) -> None:
        self.rows = self.list_rows()

    def list_rows(self) -> "list[Row]":
        """The rows as they are now. Asked again after each choice."""
        raise NotImplementedError

    def leave(self, _: int = 0) -> None:
        self.app.back()

    def resume(self) -> None:
        self.rows = self.list_rows()
        self.cursor = min(self.cursor, len(self.rows) - 1)

    def press(self, button: int) -> None:
        if button & (PREVIOUS | NEXT):
            self.cursor = (self.cursor + (1 if button == NEXT else -1)) % len(self.rows)
            self.sound(self.art.tick)
        elif button & (B | MENU):
            self.leave()
        elif button == A and self.rows[self.cursor].value == self.art.padlock:
            self.guard(Rows._choose)
        elif button == A:
            self._choose()

    def _choose(self) -> None:
        row = self.rows[self.cursor]
        row.act(row.argument)
        self.sound(self.art.choose)
        if self.app.screen is self:
            self.resume()

    def compose(self) -> None:
        art = self.art
        ys = art.rows_at
        first = self.cursor - self.cursor % len(ys)
        self.add(art.page)
        self.add(self.title)
        self.add(art.list_hints + (self.rows[self.cursor].value == art.padlock))
        self.add(self.rows[self.cursor].about)
        self.add(art.more_above if first else NOTHING)
        self.add(art.more_below if first + len(ys) < len(self.rows) else NOTHING)
        for index in range(first, min(first + len(ys), len(self.rows))):
            y = ys[index - first]
            self.add(art.plates + (index == self.cursor), 0, y)
            self.add(self.rows[index].label, 0, y)
            self.add(self.rows[index].value, 0, y)
        self.add_guard()
