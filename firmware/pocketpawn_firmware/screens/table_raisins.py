"""The Raisins' spinner, and their stage as a dial."""

from ..art import NOTHING
from ..buttons import MENU, NEXT, A
from .screen import WHOLE
from .stage import stage_frame
from .table import DRAWING, LOOKING_BACK, OWN_BEATS, SHOWING, TableScreen
from .table_chutes import ChutesTable
from .wheel import add_wheel

_TURNING = OWN_BEATS
_TURNED = OWN_BEATS + 1  # to look at: not yet kept
_REFUSING = OWN_BEATS + 2


class RaisinsTable(ChutesTable):
    """Its option is the range of the boxed game's spinner and stage, or 0 for our own board."""

    waits_on_mat = False

    def numbers(self) -> int:
        return self.options[0] or super().numbers()

    def _notches(self) -> int:
        return self.options[0] or len(self.art.notch_frames)

    def first_notch(self) -> int:
        return 1 + self.app.luck.below(self._notches())

    def press(self, button: int) -> None:
        if self.beat == _TURNED and button != MENU:
            if button == A:
                self.table.turn_stage()
                self.save()
            self.sound("choose" if button == A else "tick")
            self.resume()
        elif self.beat != SHOWING or button != NEXT or not self.table.draws():
            super().press(button)
        elif self.table.can_turn_stage(self._notches()):
            self.sound("stage")
            self.animate(_TURNING, 700, RaisinsTable._look)
        else:
            self.sound("stuck")
            self.hold(_REFUSING, 700, TableScreen.resume)

    def _look(self) -> None:
        self.wait(_TURNED)

    def add_draw(self, drawn: int) -> None:
        art = self.art
        if self.beat == DRAWING:
            add_wheel(self, "table_middle", self.highest, drawn, self.progress)
            return
        if self.beat == LOOKING_BACK:
            super().add_draw(drawn)
            return
        notch = drawn if self.beat == _TURNED else self.table.notch()
        self.add(art.dial_spins + drawn if drawn > 0 else NOTHING)
        if self.options[0]:
            self.add(art.plain_dials + notch)
        else:
            self.add(art.dials + notch)
            turning = self.beat == _TURNING
            frame = stage_frame(
                art, notch, drawn if turning else notch, self.progress if turning else WHOLE
            )
            self.add_at(art.stages + frame, "dial_at")
        self.add(art.refused if self.beat == _REFUSING else NOTHING)

    def add_status(self) -> None:
        can_turn = self.beat == SHOWING and self.table.can_turn_stage(self._notches())
        self.add(self.art.turn_hint if can_turn else NOTHING)

    def draw(self) -> None:
        if self.beat == _TURNED:
            self.add(self.art.table_top)
            self.add(NOTHING)  # where the mat goes, so that the dial keeps its place in the scene
            self.add_draw(self.table.drawn())
            self.add(self.art.keep_or_put_back)
        else:
            super().draw()


SCREEN = RaisinsTable
