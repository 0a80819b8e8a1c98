"""A Chutes and Ladders board file."""

from typing import TYPE_CHECKING

from pocketpawn_core.chutes import ChutesAndLadders
from pocketpawn_firmware.play.wheel import MOST_NUMBERS

from ...form import Form
from ..board import Board, read_jumps, refuse_dead_ends

if TYPE_CHECKING:
    from pocketpawn_core.chutes import Rules

# The deeds that we have pictures of.
LADDER_STORIES = (
    "garden", "baking", "mowing", "dog", "rescue", "greens", "sweeping", "purse", "pet show",
)  # fmt: skip
CHUTE_STORIES = (
    "lesson", "thin ice", "sweets", "puddle", "dishes", "bike", "cookie jar", "scribble",
    "window", "tail",
)  # fmt: skip
_MOST_SQUARES = 144
_MOST_JUMPS = 20  # of each kind


class ChutesBoard(Board):
    game = "chutes"
    title = "Chutes and Ladders"
    rules: "Rules"

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        if "snakes" in form:
            form.refuse("snakes", 'is not a key here. Call them "chutes".')
        form.allow("game", "name", "squares", "spinner", "ladders", "chutes")
        self.last = form.whole("squares", 10, _MOST_SQUARES)
        self.spinner = form.whole("spinner", 2, MOST_NUMBERS)
        ladders = form.sections("ladders", _MOST_JUMPS, "from", "to", "story")
        chutes = form.sections("chutes", _MOST_JUMPS, "from", "to", "story")
        self.jumps = read_jumps(ladders + chutes, self.last)
        self.stories: dict[int, str] = {}
        for entries, stories, up in (
            (ladders, LADDER_STORIES, True),
            (chutes, CHUTE_STORIES, False),
        ):
            for number, entry in enumerate(entries):
                start = entry.whole("from", 1, self.last)
                if (self.jumps[start] > start) != up:
                    entry.refuse("to", 'ladders lead up and chutes down. Swap "from" and "to".')
                self.stories[start] = entry.choice("story", stories, stories[number % len(stories)])
        self.rules = {
            "last": self.last,
            "spinner": self.spinner,
            "jumps": [list(jump) for jump in self.jumps.items()],
        }
        mend = "Leave a gap in the chutes that every spin from there lands on."
        refuse_dead_ends(form, "chutes", self.new_game(), self.last, mend)

    def new_game(self) -> ChutesAndLadders:
        return ChutesAndLadders(self.rules)

    def summary(self) -> str:
        ladders = sum(end > start for start, end in self.jumps.items())
        return (
            f"Squares: {self.last}, ladders: {ladders}, chutes: {len(self.jumps) - ladders}, "
            f"spinner: 1 to {self.spinner}."
        )
