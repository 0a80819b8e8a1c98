"""A plain message, and then on to another screen."""

from ..buttons import A, B
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Notice(Screen):
    pack = "front"

    def __init__(self, app: "App", message_and_next: "tuple[str, str]") -> None:
        super().__init__(app)
        self._message, self._next = message_and_next
        self.wait(0, calm=True)

    def press(self, button: int) -> None:
        if button & (A | B) and self.waiting():
            # Home opens on the game's cover, not on "go on", which may be what crashed.
            self.app.go(self._next, self.app.game if self._next == "home" else True)

    def draw(self) -> None:
        self.add(getattr(self.art, self._message))
        self.add_prompt("corner_prompt_at")


SCREEN = Notice
