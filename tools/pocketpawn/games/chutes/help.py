"""What introduces Chutes and Ladders: the cover, and how to play."""

from ...art.drawing import pawns
from ...art.drawing.colours import GRASS, light
from ...art.drawing.picture import Picture, group
from ...art.drawing.signs import ball, needle, wheel
from ...art.kit import Kit
from ...art.shell.help import Book, abreast
from ...art.shell.home import meadow
from . import art, stories
from .board import ChutesBoard


def cover(kit: Kit) -> Picture:
    x, y = kit.middle, kit.layout.cover[1] - 4
    out = kit.layout.cover_spread
    return (
        meadow(kit)
        + art.ladder().at(x - 52 - out, y - 22)
        + art.chute().at(x + 60 + out, y - 22)
        + art.prop(stories.STORIES["pet show"][1]).at(x + 4, y - 84)
        + pawns.pawn(1, "glad").at(x - 42 - out, y - 56)
        + pawns.pawn(3, "glad").at(x + 66 + out, y - 66)
        + pawns.pawn(2).at(x + 2, y - 8)
        + group(ball(n + 1).at(x + dx, y - 15) for n, dx in enumerate((-70, -40, 44, 72)))
    )


def book(kit: Kit, board: ChutesBoard) -> Book:
    def story(name: str, sight: Picture) -> Picture:
        deed, result = map(art.prop, stories.STORIES[name])
        return abreast(deed, sight.at(0, 28), result, pitch=68)

    pages = [
        (
            (wheel(board.spinner) + needle(0)).at(-42, 0)
            + art.square_tile(kit, board, 1).at(58, 28)
            + pawns.pawn(0, "glad").at(58, 12),
            kit.words("chutes.help.spin"),
        ),
        (story("baking", art.ladder()), kit.words("chutes.help.ladder")),
        (story("dishes", art.chute()), kit.words("chutes.help.chute")),
        (
            art.square_tile(kit, board, board.last).at(-30, 28)
            + pawns.pawn(3, "glad").at(-30, 12)
            + art.prop(stories.STORIES["pet show"][1]).at(36, 0),
            kit.words("chutes.help.win", last=board.last),
        ),
    ]
    return Book(pages, light(GRASS))
