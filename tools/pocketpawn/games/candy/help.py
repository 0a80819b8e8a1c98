"""What introduces Candy Land: the cover, and how to play."""

from ...art.drawing.colours import SKY, light
from ...art.drawing.picture import Picture, group
from ...art.kit import Kit
from ...art.shell.help import Book, abreast
from ...art.shell.home import cover_row, meadow
from . import art
from .board import CandyBoard
from .friends import gingerbread


def cover(kit: Kit) -> Picture:
    x, y = kit.middle, kit.layout.cover[1] - 4
    out = kit.layout.cover_spread
    row = cover_row(kit)
    return (
        meadow(kit)
        + art.castle().at(x + 46 + out, y - 72)
        + art.sweet("lollipop").at(x - 68 - out, y - 58)
        + art.sweet("candy cane").at(x - 6, y - 62)
        + group(art.colour_tile(n).at(at, y - 21) for n, at in enumerate(row))
        + gingerbread(0, "glad").at(x - 34, y - 42)
    )


def book(kit: Kit, board: CandyBoard) -> Book:
    path = abreast(*map(art.colour_tile, range(5)), y=32)
    pages = [
        (
            art.card_face(3, []).at(-34, 0)
            + art.colour_tile(3).at(68, 28)
            + gingerbread(0, "glad").at(68, 12),
            kit.words("candy.help.single"),
        ),
        (art.card_face(8, []), kit.words("candy.help.double")),
        (
            abreast(art.large_sweet("lollipop"), art.rainbow(), pitch=96),
            kit.words("candy.help.picture"),
        ),
        (
            path
            + gingerbread(2, "sad").at(-80, 17)
            + art.bubble(art.colour_tile(0)).at(-80, 17)
            + art.sweet("swamp").at(60, -12),
            kit.words("candy.help.stuck"),
        ),
        (
            art.castle().at(24, 0) + gingerbread(1, "glad").at(-46, 34),
            kit.words("candy.help.win"),
        ),
    ]
    return Book(pages, light(SKY))
