"""Which part of which track the Raisins' close-up shows."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_names import RaisinsArt


class Camera:
    def __init__(self, art: "RaisinsArt") -> None:
        self._art = art
        self.track = self.left = 0
        self.street = 0  # each shows the trunk and two of its arms

    def aim(self, track: int, start: int, end: int, goal: int, always: bool = False) -> None:
        """Show a step from `start` to `end`, and as much as fits of the way on to `goal`."""
        art = self._art
        xs = art.street_xs
        streets = art.street_ys
        furthest = max(start, end, goal)
        if not streets[self.street][furthest]:
            self.street = 0
            while not streets[self.street][furthest]:
                self.street += 1
        margin = art.street_margin
        room = art.street_room
        low = min(xs[start], xs[end]) if start and end else margin  # all of the line
        high = max(xs[start], xs[end])
        in_view = self.left + margin <= low and high <= self.left + margin + room
        if always or start == end or track != self.track or not in_view:
            if always:  # of a move too long to show, the end matters most
                left = (min(low, xs[goal]) + max(high, xs[goal]) - room) // 2
                left = max(xs[goal] - room, min(left, xs[goal]))
            else:
                left = low if end > start else high - room if end < start else low - room // 3
            self.left = max(0, min(left - margin, art.street_slack))
        self.track = track
