"""Chutes and Ladders on the handheld: squares, the ends of ladders and chutes, and stories."""

from functools import cache

from ...art.drawing.colours import (
    BROWN,
    CREAM,
    GRASS,
    GREEN,
    INK,
    LEAF,
    RED,
    WHITE,
    Colour,
    light,
    mix,
)
from ...art.drawing.pen import Pen, Sketch
from ...art.drawing.picture import NOTHING, Picture, sprite
from ...art.drawing.signs import CARD, card
from ...art.drawing.text import BODY, Style, text
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play import race
from ...art.play.common import add_spinner
from . import stories
from .board import ChutesBoard
from .map import ChutesMap, sketch_chute, sketch_ladder, square_colour


@cache
def prop(scene: Sketch) -> Picture:
    return sprite(scene, 32, 1.25)


def _story_cards(kit: Kit, story: str) -> list[Picture]:
    captions = kit.words.each(f"chutes.stories.{story}")
    return [
        card() + prop(scene).at(0, -13) + text(caption, BODY, 0, 31, CARD[0] - 8)
        for scene, caption in zip(stories.STORIES[story], captions, strict=True)
    ]


@cache
def ladder() -> Picture:
    return sprite(lambda pen: sketch_ladder(pen, (-4, 0), (6, -54), 17), 60)


@cache
def chute() -> Picture:
    def sketch(pen: Pen) -> None:
        pen.stroke(
            "M-17 -46 L-17 0 M-8 -46 L-8 0 M-17 -28 L-8 -28 M-17 -14 L-8 -14", 1.6, WHITE, BROWN
        )
        sketch_chute(pen, [(-13, -40), (10, -40), (-2, -7), (19, -6)], 9, RED)

    return sprite(sketch, 54)


@cache
def _blank_tile(colour: Colour) -> Picture:
    return race.tile(colour)


def square_tile(kit: Kit, board: ChutesBoard, square: int) -> Picture:
    colour = square_colour(board, square) if square else CREAM
    style = Style(12 if square > 99 else 15, 2.6, INK, colour)
    label = text(
        str(square) if square else kit.words("chutes.start"), style, 0.5, 0, kit.layout.pitch
    )
    return _blank_tile(colour) + label


def horizon(pen: Pen) -> None:
    pen.oval(20, 8, 44, 26, light(GREEN), None)
    pen.oval(100, 8, 44, 26, light(GREEN), None)
    pen.stroke("M58 0 L58 -18", 3, mix(BROWN, GRASS))
    pen.cloud(((52, -22, 7), (64, -22, 7), (58, -30, 8)), mix(LEAF, GRASS), mix(LEAF, GRASS))
    pen.stroke(
        "M-2 -7 L82 -7 " + " ".join(f"M{x} 2 L{x} -11" for x in range(5, 80, 10)), 2.6, WHITE
    )
    pen.box(-2, 0, 84, 10, 0, GRASS, None)


def _sight(board: ChutesBoard, square: int) -> Picture:
    if square == board.last:
        return prop(stories.STORIES["pet show"][1]).at(0, -26)
    if square in board.jumps:
        return ladder() if board.jumps[square] > square else chute()
    return NOTHING


def add_chutes(pack: Pack, kit: Kit, board: ChutesBoard) -> None:
    squares = range(board.last + 1)
    world = ChutesMap(board, kit.width, kit.height - kit.layout.bar)
    tiles = [square_tile(kit, board, square) for square in squares]
    sights = [_sight(board, square) for square in squares]
    race.add_race(pack, kit, {0: race.backdrop(kit, race.Land(horizon))}, tiles, sights, world)
    add_spinner(pack, kit, board.spinner)
    pack["stories"] = pack.rarely_shown(
        picture for start in world.ways for picture in _story_cards(kit, board.stories[start])
    )
