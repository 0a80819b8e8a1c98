"""The whole of Candy Land: a path that winds up the page to the castle."""

import math
import random

import numpy as np

from pocketpawn_core.candy import COLOURS

from ...art.drawing.colours import (
    CREAM,
    GRASS,
    INK,
    LILAC,
    PINK,
    RAINBOW,
    SKY,
    SPACE_COLOURS,
    WHITE,
    YELLOW,
    light,
    pale,
)
from ...art.drawing.pen import Pen, Point, curve, oval, polar
from ...art.drawing.shapes import mark
from ...art.drawing.text import write
from . import sweets
from .board import PICTURE_SPACE, CandyBoard

_ROOMY = 15.5  # a path this wide has room to number its penalties and its shortcuts' ends
_STEPS = 6  # points of the path to each space


class CandyMap:
    def __init__(self, board: CandyBoard, width: int, height: int) -> None:
        self._board = board
        self._width = width
        self._height = height
        rows = max(2, round(math.sqrt(len(board.colours) * height / width / 2.45)))
        self._bottom = 12 if (height - 42) / (rows - 1) < 29 else 17  # a wider path swings further
        self._row_pitch = (height - 30 - self._bottom) / (rows - 1)
        self._size = min(self._row_pitch * 0.46, 17)  # the path's width
        self._path = self._wind(rows)
        self.spots = self._path[_STEPS // 2 :: _STEPS]
        self.ways = {start: self._way(start, end) for start, end in board.jumps.items()}

    def _wind(self, rows: int) -> list[Point]:
        bend = min(self._row_pitch / 2, 24)
        left, right = 10 + bend, self._width - 10 - bend
        points: list[Point] = []
        for row in range(rows):
            y = self._height - self._bottom - row * self._row_pitch
            start, end = (right, left) if row % 2 else (left, right)
            onward = math.copysign(1, end - start)
            first = start - bend * (row == 0)
            last = end - onward * 26 * (row == rows - 1)  # room for the castle
            for x in np.linspace(first, last, 60):
                share = min(max((x - left) / (right - left), 0), 1)
                wave = math.sin(share * 3 * math.pi) * math.sin(share * math.pi)
                points.append((x, y - 0.13 * min(self._row_pitch, 40) * wave))
            if row < rows - 1:
                out, up = end + onward * bend * 4 / 3, y - self._row_pitch
                points += curve([(end, y), (out, y), (out, up), (end, up)], 20)[1:-1]
        xs, ys = np.array(points).T
        travelled = np.r_[0, np.hypot(np.diff(xs), np.diff(ys)).cumsum()]
        even = np.linspace(0, travelled[-1], len(self._board.colours) * _STEPS + 1)
        xs, ys = np.interp(even, travelled, xs), np.interp(even, travelled, ys)
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    def _way(self, start: int, end: int) -> list[Point]:
        (ax, ay), (bx, by) = self.spots[start], self.spots[end]
        if abs(by - ay) < self._row_pitch / 2:  # along one row, so arch over it
            top = min(ay, by) - self._row_pitch * 0.72
            return [(ax, ay), (ax, top), (bx, top), (bx, by)]
        return [(ax, ay), (ax, (ay + by) / 2), (bx, (ay + by) / 2), (bx, by)]

    def sketch(self, pen: Pen) -> None:
        self._sketch_land(pen)
        for way in self.ways.values():  # under the path, so that they hide no space
            for width, colour, line in (
                (6, RAINBOW[0], INK),
                (4, RAINBOW[2], None),
                (1.6, RAINBOW[4], None),
            ):
                pen.stroke(curve(way, 40), width, colour, line)
        pen.stroke(self._path, self._size + 0.5, INK, INK)
        for space in range(len(self.spots)):
            self._sketch_space(pen, space)
        for space, name in (
            self._board.penalty_art | {space: name for name, space in self._board.pictures.items()}
        ).items():
            self._sketch_landmark(pen, space, name)
        for number, way in enumerate(self.ways.values(), 1):
            self._sketch_shortcut_ends(pen, way, number)
        x, y = self._path[-1]
        with pen.at(x + math.copysign(20, x - self._path[-2][0]), y - 8, 0.95):
            sweets.castle(pen)

    def _sketch_land(self, pen: Pen) -> None:
        """Meadow at the start, then sugar fields, woods and snow."""
        lands = (pale(SKY), light(LILAC), pale(PINK), light(YELLOW), light(GRASS))
        for number, colour in enumerate(lands):
            top = self._height * number / len(lands) - 6
            xs = range(0, self._width + 9, 8)
            edge = [(x, top + 5 * math.sin(x / 23 + 2 * number)) for x in xs]
            pen.shape([*edge, (self._width + 8, self._height), (0, self._height)], colour, None)
        luck = random.Random(1)
        for _ in range(self._width * self._height // 330):
            x, y = luck.uniform(0, self._width), luck.uniform(0, self._height)
            with pen.at(x, y, turn=luck.uniform(0, 180)):
                pen.stroke("M-1 0 L1 0", 1.6, luck.choice((WHITE, WHITE, PINK, SKY)))

    def _sketch_space(self, pen: Pen, space: int) -> None:
        colour = self._board.colours[space]
        stretch = self._path[space * _STEPS : (space + 1) * _STEPS + 1]
        sides: tuple[list[Point], list[Point]] = ([], [])
        for at, (x, y) in enumerate(stretch, space * _STEPS):
            (ax, ay), (bx, by) = (
                self._path[max(at - 1, 0)],
                self._path[min(at + 1, len(self._path) - 1)],
            )
            reach = self._size / 2 / math.hypot(bx - ax, by - ay)
            sides[0].append((x + (by - ay) * reach, y - (bx - ax) * reach))
            sides[1].append((x - (by - ay) * reach, y + (bx - ax) * reach))
        paint = SPACE_COLOURS[colour] if colour < COLOURS else PINK if space else CREAM
        if space in (0, self._board.last):
            pen.disc(*self._path[-1 if space else 0], self._size / 2, paint, None)
        pen.shape(sides[0] + sides[1][::-1], paint, None)
        if space:
            pen.stroke([sides[0][0], sides[1][0]], 0.7)
        x, y = self.spots[space]
        scale = min(self._size, 1.1 * math.dist(stretch[0], stretch[-1])) / 34
        if space in self._board.penalties:
            pen.disc(x, y, 14.5 * scale, INK, None)
            if self._size > _ROOMY:
                write(pen, str(space), x, y, 9.5 * scale, WHITE)
            elif colour < COLOURS:
                pen.disc(x, y, 7 * scale, paint, None)
        elif colour < COLOURS:
            mark(pen, colour, x, y, scale)
        elif not space:
            with pen.at(x, y, scale):
                pen.shape("M-10 -10 L8 0 -10 10", INK, None)
        elif colour != PICTURE_SPACE:
            for band, stripe in enumerate(RAINBOW):
                pen.disc(x, y, (15 - 2.4 * band) * scale, stripe, None)

    def _sketch_shortcut_ends(self, pen: Pen, way: list[Point], number: int) -> None:
        """A ring on the space where it starts, and an arrow at the edge of the one it leads to."""
        pen.stroke(oval(*way[0], self._size * 0.52, self._size * 0.52), 1.2, WHITE, INK)
        outside = [
            point for point in curve(way, 80) if math.dist(point, way[-1]) > self._size * 0.6
        ]
        (x, y), (tx, ty) = (outside or way)[-1], way[-1]
        with pen.at(x, y, turn=math.degrees(math.atan2(tx - x, y - ty))):
            pen.shape("M0 -3 L5.5 4.5 -5.5 4.5", WHITE)
        for x, y in (way[0], way[-1]) if self._size > _ROOMY else ():
            above = x, y - 0.52 * self._size
            pen.disc(*above, 3.6, WHITE)
            write(pen, str(number), *above, 3.8)

    def _sketch_landmark(self, pen: Pen, space: int, name: str) -> None:
        x, y = self.spots[space]
        scale = self._size / 27
        if space in self._board.penalties:
            x, y = self._beside(x, y)
        else:
            radius = min(0.72 * self._size, 0.62 * math.dist(self._path[0], self._path[_STEPS]))
            pen.disc(x, y, radius, PINK)
            scale = radius / 21
        with pen.at(x, y, scale):
            sweets.sketch_sweet(pen, name)

    def _beside(self, x: float, y: float) -> Point:
        """Above a space, or else wherever round it there is most room."""

        def room(spot: Point) -> float:
            edges = spot[0], self._width - spot[0], spot[1], self._height - spot[1]
            path = min(math.dist(spot, point) for point in self._path)
            return min(path, 2 * min(edges), 0.95 * self._size)

        round_it = (polar(1.15 * self._size, turn) for turn in range(0, 360, 15))
        return max(((x + dx, y + dy) for dx, dy in round_it), key=room)
