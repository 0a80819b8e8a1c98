"""What introduces the Raisins: the cover, and how to play."""

from ...art.drawing.colours import CREAM, DUSK, ROSE
from ...art.drawing.icons import icon
from ...art.drawing.picture import Picture, group
from ...art.drawing.signs import ball
from ...art.kit import Kit
from ...art.shell.help import Book, abreast
from ...art.shell.home import cover_row, scenery
from . import art, singers
from .board import RaisinsBoard


def cover(kit: Kit) -> Picture:
    x, y = kit.middle, kit.layout.cover[1] - 4
    row = cover_row(kit)
    return (
        scenery(kit, ROSE, DUSK)
        + art.stage(30).at(x, y - 76)
        + group(icon("note", 0.85).at(x + dx, y + dy) for dx, dy in ((-58, -90), (60, -80)))
        + group(art.spot(CREAM).at(at, y - 18) for at in row)
        + group(
            singers.raisin(n % 4, n == 1, n % 2 == 1).at(at, y - 17) for n, at in enumerate(row)
        )
    )


def book(kit: Kit, board: RaisinsBoard) -> Book:
    track = abreast(*[art.spot(CREAM)] * 5, y=30, pitch=38)
    red, blue = singers.raisin(0, True), singers.raisin(2, False)
    back, on = kit.key("prev", 11), kit.key("next", 11)
    pages = [
        (
            track + red.at(0, 30) + abreast(back, ball(2), on, y=-32, pitch=48),
            kit.words("raisins.help.move"),
        ),
        (
            abreast(art.stage(0), ball(2), art.stage(90), pitch=60),
            kit.words("raisins.help.turn"),
        ),
        (
            track + red.at(0, 30) + blue.at(-56, -6) + art.pow_star(1.1).at(-24, -8),
            kit.words("raisins.help.bump"),
        ),
        (
            abreast(art.spot(CREAM) + red, art.gate(0), y=24, pitch=56) + icon("tick").at(28, -22),
            kit.words("raisins.help.win"),
        ),
    ]
    return Book(pages, DUSK)
