"""What makes a Raisins board hard to follow by eye."""

from ...art.layout import LAYOUTS
from .board import RaisinsBoard
from .lanes import LEAST_ROOM, Plan
from .map import RaisinsMap

_LEAST_ROOM_ON_PAPER = 12  # in the map's units, which print at about 0.9 mm


def doubts(board: RaisinsBoard) -> list[str]:
    found = []
    plans = [Plan(board, layout) for layout in LAYOUTS.values()]
    for pitches, what, mend in (
        ([plan.pitch for plan in plans], "spaces", "Shorten the longest route."),
        ([plan.gate_pitch for plan in plans], "arms", "Use fewer gates."),
    ):
        crowded = (size for size, pitch in zip(LAYOUTS, pitches, strict=True) if pitch < LEAST_ROOM)
        if sizes := [f"{width}x{height}" for width, height in crowded]:
            found.append(
                f"On a screen of {' or '.join(sizes)}, the {what} are too close together to plan a "
                f"move by. B shows the move close up. {mend}"
            )
    world = RaisinsMap(board, [])
    if world.least_room() < _LEAST_ROOM_ON_PAPER:
        found.append("On paper, the spaces are too close together to stand pieces on. Use fewer.")
    if world.roads_cross():
        found.append(
            "On paper, the arms cross each other. Give the gates their angles in the order of "
            "their arms, and the arms similar lengths."
        )
    return found
