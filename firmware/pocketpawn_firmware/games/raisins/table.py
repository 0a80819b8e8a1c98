"""The Raisins' spinner, and their stage as a dial."""

from ...engine.art import NOTHING
from ...engine.buttons import MENU, NEXT, A
from ...engine.motion import WHOLE
from ...engine.rows import Row
from ...play.beats import DRAWING, LOOKING_BACK, READY
from ...play.spinner_table import SpinnerTable
from ...play.table import TableScreen
from ...play.wheel import add_wheel
from .beats import REFUSING, TURNED, TURNING
from .stage import stage_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import RaisinsTableArt

_RANGES = (0, 4, 5, 6, 7, 8)


class RaisinsTable(SpinnerTable):
    """Its option is the range of the boxed game's spinner and stage, or 0 for our own board."""

    art: "RaisinsTableArt"
    pack = "raisins_table"
    waits_on_mat = False

    def numbers(self) -> int:
        return self.options[0] or super().numbers()

    def notches(self) -> int:
        return self.options[0] or len(self.art.notch_frames)

    def has_possible_options(self) -> bool:
        return self.options[0] in _RANGES and not any(self.options[1:])

    def set_up_rows(self, players: "list[Row]") -> "list[Row]":
        art = self.art
        return [Row(art.row_range, self._next_range, 0, art.ranges + self.options[0])] + players

    def _next_range(self, _: int) -> None:
        self.options[0] = _RANGES[(_RANGES.index(self.options[0]) + 1) % len(_RANGES)]
        self.start_afresh()

    def press(self, button: int) -> None:
        if self.beat == TURNED and button != MENU:
            if button == A:
                self.table.turn_stage()
                self.save()
            self.sound(self.art.choose if button == A else self.art.tick)
            self.resume()
        elif self.beat != READY or button != NEXT or not self.table.draws():
            super().press(button)
        elif self.table.can_turn_stage(self.notches()):
            self.sound(self.art.stage_turns)
            self.animate(TURNING, 700, RaisinsTable._look)
        else:
            self.sound(self.art.stuck)
            self.hold(REFUSING, 700, TableScreen.resume)

    def _look(self) -> None:
        self.wait(TURNED)

    def add_drawn(self, drawn: int) -> None:
        art = self.art
        if self.beat == DRAWING:
            add_wheel(self, art.table_middle, self.highest, drawn, self.progress)
            return
        if self.beat == LOOKING_BACK:
            super().add_drawn(drawn)
            return
        notch = drawn if self.beat == TURNED else self.table.notch()
        self.add(art.dial_spins + drawn if drawn > 0 else NOTHING)
        if self.options[0]:
            self.add(art.plain_dials + notch)
        else:
            self.add(art.dials + notch)
            turning = self.beat == TURNING
            frame = stage_frame(
                art, notch, drawn if turning else notch, self.progress if turning else WHOLE
            )
            self.add_at(art.stages + frame, art.dial_at)
        self.add(art.refused if self.beat == REFUSING else NOTHING)

    def add_status(self) -> None:
        can_turn = self.beat == READY and self.table.can_turn_stage(self.notches())
        self.add(self.art.turn_hint if can_turn else NOTHING)

    def compose(self) -> None:
        if self.beat == TURNED:
            self.add(self.art.table_top)
            self.add(NOTHING)  # where the mat goes, so that the dial keeps its place in the scene
            self.add_drawn(self.table.drawn())
            self.add(self.art.keep_or_put_back)
        else:
            super().compose()


SCREEN = RaisinsTable
