"""The spinner of Chutes and Ladders."""

from pocketpawn_core.chance import Spinner

from .table import DRAWING, TableScreen
from .wheel import SPIN_MS, add_wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_core.chance import Generator


class ChutesTable(TableScreen):
    def new_chance(self, generator: "Generator") -> Spinner:
        self.highest = self.numbers()
        return Spinner(generator, self.highest)

    def numbers(self) -> int:
        highest: int = self.art.spinner
        return highest

    def reveal(self) -> None:
        self.sound("spin")
        self.animate(DRAWING, SPIN_MS, TableScreen.show_drawn)

    def add_draw(self, drawn: int) -> None:
        if self.beat == DRAWING:
            add_wheel(self, "table_middle", self.highest, drawn, self.progress)
        elif drawn < 0:
            add_wheel(self, "table_middle", self.highest, 1)
        else:
            self.add(self.art.table_numbers + drawn)


SCREEN = ChutesTable
