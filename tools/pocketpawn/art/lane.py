"""The close-up of a race: a row of large spaces under the sky, seen from the side."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Protocol

from .colours import GOLD, GRASS, INK, SKY, WHITE, Colour, dark, light, mix, pale
from .kit import BAR, Kit, dot
from .pack import Pack
from .pen import Pen, Point
from .picture import Picture, fill, group, sprite

PITCH = 40
GROUND = 196  # where the sights stand
TILE_Y = 217  # the middle of a space
_HORIZON = 178


class World(Protocol):
    """The whole board of a race."""

    spots: list[Point]  # of each space
    ways: dict[int, list[Point]]  # the curve that a piece follows from the start of each jump

    def draw(self, pen: Pen) -> None: ...


@cache
def cloud() -> Picture:
    puffs = ((-11, 2, 6), (-2, -2, 9), (9, 1, 7), (0, 4, 5))
    return sprite(lambda pen: pen.cloud(puffs, WHITE, pale(SKY)), 22)


def tile(colour: Colour, decorate: Callable[[Pen], object] | None = None) -> Picture:
    def draw(pen: Pen) -> None:
        pen.box(-19, -19, 38, 38, 7, dark(colour), None)
        pen.box(-19, -19, 38, 34, 7, colour, None)
        pen.stroke("M-12 -15.5 L12 -15.5", 2, light(colour))
        pen.box(-19, -19, 38, 38, 7, None, INK)
        if decorate:
            decorate(pen)

    return sprite(draw, 22)


def backdrop(kit: Kit, horizon: Callable[[Pen], None]) -> Picture:
    """`horizon` draws a strip 80 wide that repeats, standing on y = 0."""
    bands = ((BAR, 70, SKY), (70, 112, mix(SKY, WHITE, 0.25)), (112, _HORIZON, light(SKY)))
    strip = sprite(horizon, (0, -44, 80, 8))
    return (
        group(fill(0, top, kit.width, bottom - top, colour) for top, bottom, colour in bands)
        + fill(0, _HORIZON, kit.width, kit.height - _HORIZON, GRASS)
        + cloud().at(kit.middle - 26, 38)
        + cloud().at(kit.width - 14, 112)
        + group(strip.at(x, _HORIZON) for x in range(0, kit.width, 80))
    )


def add_lane(
    pack: Pack,
    kit: Kit,
    tiles: Sequence[Picture],
    sights: Sequence[Picture],
) -> None:
    """Each space's tile, and what stands behind it."""
    pack.note(
        tiles=pack.numbers(picture.at(0, TILE_Y) for picture in tiles),
        sights=pack.numbers(picture.at(0, GROUND) for picture in sights),
        in_view=kit.width // PITCH,
        lane_xs=list(range(PITCH // 2, kit.width, PITCH)),
        lane_y=TILE_Y - 15,
        # Where one, two, three and four pieces stand on one space, back to front.
        huddles=[
            [0, 0], [-6, -14], [8, 3], [-6, -22], [12, -16], [1, 5],
            [-6, -24], [14, -22], [-6, 3], [14, 5],
        ],
        map_huddles=[
            [0, 0], [-7, -5], [6, 3], [-9, -9], [9, -9], [0, 5],
            [-5, -14], [12, -14], [-5, 3], [12, 3],
        ],
        shake=[0, -2, 2, -2, 2, -1, 1, 0, 0, 0, 0, 0],
        traveller_drop=8,
    )  # fmt: skip
    pack["halos"] = (dot(11.5, WHITE).at(0, -1), dot(14.5, GOLD).at(0, -1))  # the player's is gold
    pack["map_hint"] = kit.badge("B", "board").at(kit.width - 24, 10)
    pack["close_up_hint"] = kit.key("B").at(kit.width - 42, 10)


def add_map(pack: Pack, kit: Kit, world: World) -> None:
    pack["map"] = sprite(world.draw, (0, 0, kit.width, kit.height - BAR)).at(0, BAR)
    pack.note(
        map_xs=[
            max(round(x), 12 if n else 20) for n, (x, _) in enumerate(world.spots)
        ],  # on screen
        map_ys=[min(round(y) + BAR, kit.height - 14) for _, y in world.spots],
        way_starts=list(world.ways),
        ways=[
            [n for x, y in way for n in (round(x), round(y) + BAR)] for way in world.ways.values()
        ],
    )
