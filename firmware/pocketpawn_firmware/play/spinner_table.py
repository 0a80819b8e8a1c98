"""Table mode for a game with a spinner."""

from pocketpawn_core.chance import Spinner

from .beats import DRAWING
from .table import TableScreen
from .wheel import SPIN_MS, add_wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_core.chance import Generator
    from pocketpawn_names import SpinnerTableArt


class SpinnerTable(TableScreen):
    art: "SpinnerTableArt"

    def new_chance(self, generator: "Generator") -> Spinner:
        self.highest = self.numbers()
        return Spinner(generator, self.highest)

    def numbers(self) -> int:
        return self.art.spinner

    def reveal(self) -> None:
        self.sound(self.art.spin)
        self.animate(DRAWING, SPIN_MS, TableScreen.show_drawn)

    def add_drawn(self, drawn: int) -> None:
        art = self.art
        if self.beat == DRAWING:
            add_wheel(self, art.table_middle, self.highest, drawn, self.progress)
        elif drawn < 0:
            add_wheel(self, art.table_middle, self.highest, 1)
        else:
            self.add(art.table_numbers + drawn)
