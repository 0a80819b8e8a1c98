"""Candy Land on the handheld: cards, spaces and sights."""

from functools import cache, partial

from pocketpawn_core.candy import COLOURS, DOUBLE, PICTURE

from ...art.drawing.colours import (
    CREAM,
    GRASS,
    INK,
    LILAC,
    PINK,
    RAINBOW,
    ROSE,
    SPACE_COLOURS,
    TEAL,
    WHITE,
    light,
    pale,
)
from ...art.drawing.icons import icon
from ...art.drawing.pen import Pen, wedge
from ...art.drawing.picture import NOTHING, Picture, fill, group, sprite
from ...art.drawing.shapes import mark
from ...art.drawing.signs import card
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play import race
from ...art.tunes import tune
from . import sweets
from .board import PICTURE_SPACE, CandyBoard
from .map import CandyMap

CARD_BACK = TEAL


@cache
def sweet(name: str, scale: float = 1.15) -> Picture:
    return sprite(partial(sweets.sketch_sweet, name=name), round(25 * scale), scale)


def large_sweet(name: str) -> Picture:
    return sweet(name, 2)


@cache
def castle() -> Picture:
    return sprite(sweets.castle, 48, 1.75)


@cache
def rainbow() -> Picture:
    return sprite(sweets.rainbow, 30, 1.1)


@cache
def colour_tile(colour: int) -> Picture:
    return race.tile(SPACE_COLOURS[colour], lambda pen: mark(pen, colour, 0, 0, 1))


@cache
def _block(colour: int) -> Picture:
    def sketch(pen: Pen) -> None:
        pen.box(-26, -26, 52, 52, 7, SPACE_COLOURS[colour])
        mark(pen, colour, 0, 0, 1.65)

    return sprite(sketch, 28)


def card_face(number: int, pictures: list[str]) -> Picture:
    if number >= PICTURE:
        return card(PINK) + large_sweet(pictures[number - PICTURE])
    xs = (-29, 29) if number >= DOUBLE else (0,)
    return card() + group(_block(number % COLOURS).at(x, 0) for x in xs)


@cache
def card_back() -> Picture:
    def mint(pen: Pen) -> None:
        pen.disc(0, 0, 24, WHITE, None)
        for turn in range(0, 360, 60):
            pen.shape(wedge(24, turn, turn + 30), ROSE, None)
        pen.shape("O0 0 24 24", None)
        pen.disc(0, 0, 6, WHITE, None)

    stripes = group(fill(x, -46, 6, 92, light(CARD_BACK)) for x in (-50, -38, 32, 44))
    return card(CARD_BACK) + stripes + sprite(mint, 27)


def flips() -> list[Picture]:
    """The card turning over, edge on in the middle."""
    return [
        card(CARD_BACK, 112),
        card(CARD_BACK, 72),
        card(CARD_BACK, 24),
        card(CREAM, 24),
        card(CREAM, 72),
        card(CREAM, 112),
    ]


def horizon(pen: Pen) -> None:
    for x, size, colour in ((-18, 1.5, LILAC), (62, 1.5, LILAC), (22, 1.9, PINK)):
        with pen.at(x, 6, size):
            pen.shape("M-16 0 C-14 -30 14 -30 16 0", light(colour), None)
            pen.shape("M-10 -15.5 C-5 -25 5 -25 10 -15.5 Q6 -11 3.5 -15 Q0 -10 -3.5 -15 Q-6 -11 -10 -15.5", pale(colour), None)  # noqa: E501  # fmt: skip
    for x in range(0, 81, 40):
        pen.oval(x, 5, 28, 10, GRASS, None)


def _tile(board: CandyBoard, space: int, names: dict[int, str]) -> Picture:
    def start(pen: Pen) -> None:
        pen.stroke("M-9 0 L9 0 M2 -7 L9 0 2 7", 3.5)

    def picture(pen: Pen) -> None:
        with pen.at(0, -0.5, 0.72):
            sweets.sketch_sweet(pen, names[space])

    def every_colour(pen: Pen) -> None:
        for band, colour in enumerate(RAINBOW):
            pen.shape(wedge(13, 60 * band, 60 * band + 60), colour, None)

    colour = board.colours[space]
    if colour < COLOURS:
        return colour_tile(colour) + (_goo() if space in board.penalties else NOTHING)
    if not space:
        return race.tile(CREAM, start)
    tile = race.tile(PINK, picture) if colour == PICTURE_SPACE else race.tile(WHITE, every_colour)
    return tile + (_goo() if space in board.penalties else NOTHING)


@cache
def _goo() -> Picture:
    drips = "M-19 -13 Q-19 -20 -12 -20 L12 -20 Q19 -20 19 -13 L19 -4 Q16 2 13 -4 Q12 -13 6 -12 "
    drips += "Q0 -15 -6 -12 Q-12 -13 -13 -1 Q-16 5 -19 -1"
    return sprite(lambda pen: pen.shape(drips, INK), 22)


def _sight(board: CandyBoard, space: int, names: dict[int, str]) -> Picture:
    if space == board.last:
        return castle().at(22, -28)
    if space in board.jumps or space in board.jumps.values():
        return rainbow().at(0, -24)
    name = board.penalty_art.get(space) or names.get(space)
    return sweet(name).at(0, -22) if name else NOTHING


def bubble(inside: Picture) -> Picture:
    """What a player is thinking of, up and to the right of the head."""

    def sketch(pen: Pen) -> None:
        pen.disc(-27, 14, 2.5, WHITE)
        pen.box(-23, -23, 46, 46, 12, WHITE)

    return (sprite(sketch, 32) + inside).at(44, -42)


def add_card_back(pack: Pack) -> None:
    pack["card_back"] = card_back()
    pack["flips"] = flips()
    pack.put(flip_steps=len(flips()), flip=tune("E5 G5 A5", 40))


def add_candy(pack: Pack, kit: Kit, board: CandyBoard) -> None:
    names = {space: name for name, space in board.pictures.items()}
    spaces = range(board.last + 1)
    world = CandyMap(board, kit.width, kit.height - kit.layout.bar)
    tiles = [_tile(board, space, names) for space in spaces]
    sights = [_sight(board, space, names) for space in spaces]
    race.add_race(pack, kit, horizon, tiles, sights, world, arrival_ms=500)
    pack["cards"] = (card_face(number, list(board.pictures)) for number in range(len(board.cards)))
    add_card_back(pack)
    pack["bubbles"] = map(bubble, [*map(colour_tile, range(COLOURS)), icon("snooze", 1.45)])
