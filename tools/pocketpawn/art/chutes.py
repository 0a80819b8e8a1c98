"""Chutes and Ladders on the handheld: squares, the ends of ladders and chutes, and stories."""

from functools import cache

from ..boards.chutes import ChutesBoard
from . import lane, stories
from .chutes_map import ChutesMap, draw_chute, draw_ladder, square_colour
from .colours import BROWN, CREAM, GRASS, GREEN, INK, LEAF, RED, WHITE, Colour, light, mix
from .kit import BAR, CARD, Kit, card
from .pack import Pack
from .pen import Pen
from .picture import NOTHING, Picture, sprite
from .text import BODY, Style, text


@cache
def prop(scene: stories.Scene) -> Picture:
    return sprite(scene.draw, 32, 1.25)


def story_card(scene: stories.Scene) -> Picture:
    return card() + prop(scene).at(0, -13) + text(scene.caption, BODY, 0, 31, CARD[0] - 8)


@cache
def ladder() -> Picture:
    return sprite(lambda pen: draw_ladder(pen, (-4, 0), (6, -54), 17), 60)


@cache
def chute() -> Picture:
    def draw(pen: Pen) -> None:
        pen.stroke(
            "M-17 -46 L-17 0 M-8 -46 L-8 0 M-17 -28 L-8 -28 M-17 -14 L-8 -14", 1.6, WHITE, BROWN
        )
        draw_chute(pen, [(-13, -40), (10, -40), (-2, -7), (19, -6)], 9, RED)

    return sprite(draw, 54)


@cache
def _blank_tile(colour: Colour) -> Picture:
    return lane.tile(colour)


def square_tile(board: ChutesBoard, square: int) -> Picture:
    colour = square_colour(board, square) if square else CREAM
    style = Style(12 if square > 99 else 15, 2.6, INK, colour)
    label = text(str(square) if square else "Go", style, 0.5, 0, lane.PITCH)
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
    world = ChutesMap(board, kit.width, kit.height - BAR)
    pack["backdrop"] = lane.backdrop(kit, horizon)
    lane.add_lane(
        pack,
        kit,
        [square_tile(board, square) for square in squares],
        [_sight(board, square) for square in squares],
    )
    lane.add_map(pack, kit, world)
    pack["stories"] = pack.seldom(
        story_card(scene) for start in world.ways for scene in stories.STORIES[board.stories[start]]
    )
    pack.note(rules=board.rules, arrival_ms=900)
