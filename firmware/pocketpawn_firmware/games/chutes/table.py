"""The spinner of Chutes and Ladders, which also settles who starts."""

from ...engine.rows import Row
from ...engine.seats import PERSON, WHO, taken
from ...play.spinner_table import SpinnerTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import ChutesTableArt

    from .spin_off import SpinOffScreen

    _SPIN_OFF = SpinOffScreen
else:  # as in screens.py
    _SPIN_OFF = "pocketpawn_firmware.games.chutes.spin_off"


class ChutesTable(SpinnerTable):
    art: "ChutesTableArt"
    pack = "chutes_table"

    def menu_rows(self) -> "list[Row]":
        return [Row(self.art.row_spin_off, self._spin_off, 0, self.art.padlock)]

    def _spin_off(self, _: int) -> None:
        if not taken(self.seats):  # it needs players, so take those of the last game
            self.seats[:] = bytes(PERSON * bool(seat & WHO) for seat in self.app.settings.seats())
            self.table.seat(taken(self.seats))
        self.app.back()  # out of the menu
        self.app.visit(_SPIN_OFF, self)


SCREEN = ChutesTable
