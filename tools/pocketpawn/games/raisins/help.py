"""What introduces the Raisins: the cover, and how to play."""

from ...art.drawing.colours import CREAM, DUSK, GOLD, GRASS, INK, LILAC, PINK, ROSE, WHITE
from ...art.drawing.icons import icon
from ...art.drawing.picture import Picture, fill, group
from ...art.drawing.signs import ball, dot
from ...art.drawing.text import HEADING, text
from ...art.kit import Kit
from ...art.shell.help import Book, abreast
from ...art.shell.home import cover_row, scenery
from . import art, lanes, singers
from .board import RaisinsBoard


def cover(kit: Kit, board: RaisinsBoard) -> Picture:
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


def _gates(*columns: tuple[int, int, int]) -> list[Picture]:
    """Each column is a notch and two colours, as at the stage's edge."""
    return [
        text(str(notch), HEADING, 1, -34, 20)
        + lanes.lamp(upper, 13).at(0, -2)
        + lanes.lamp(lower, 13).at(0, 28)
        for notch, upper, lower in columns
    ]


def book(kit: Kit, board: RaisinsBoard) -> Book:
    track = abreast(*[art.spot(CREAM)] * 5, y=30, pitch=38)
    red, blue = singers.raisin(0, True), singers.raisin(2, False)
    back, on = kit.key("prev", 11), kit.key("next", 11)
    space, step = dot(5, LILAC, None), dot(3, GOLD)
    move = (
        space + singers.token(0, True) + lanes.ring(),
        space + step,
        space + lanes.ghost() + lanes.landing(),
    )
    dots = abreast(*[dot(2, INK, None)] * 2, dot(3.6, WHITE), *[dot(2, INK, None)] * 2, pitch=9)
    now, then = _gates((1, 0, 1), (2, 3, 0))
    others = (
        text(str(notch), HEADING, 1, -34, 20)
        + lanes.lamp((5 - notch) % 4, 6).at(0, -2)
        + lanes.lamp((6 - notch) % 4, 6).at(0, 28)
        for notch in (2, 3, 4)
    )
    counts = (
        singers.token(seat, False) + text(str(n), HEADING, 16, 0, 20)
        for seat, n in ((0, 3), (2, 1))
    )
    frame = fill(-12, -48, 24, 88, WHITE) + fill(-10, -46, 20, 84, DUSK)
    tracks = map(lanes.track_sign, kit.words.each("raisins.tracks"))
    pictures = {
        "win": abreast(art.stage(0), *counts, pitch=56),
        "tracks": abreast(*tracks, y=-26, pitch=38)
        + abreast(*[singers.raisin(0, False)] * 4, y=34, pitch=38),
        "move": track + red.at(0, 30) + abreast(back, ball(2), on, y=-32, pitch=48),
        "marks": abreast(*move, y=22, pitch=30) + abreast(back, dots, on, y=-28, pitch=44),
        "instructions": abreast(art.spot(GRASS, 2), art.spot(PINK, -2), pitch=64),
        "bump": track + red.at(0, 30) + blue.at(-56, -6) + art.pow_star(1.1).at(-24, -8),
        "gates": abreast(art.spot(CREAM) + red, lanes.lamp(0) + lanes.ring(10), y=16, pitch=48),
        "notch": abreast(art.stage(0), lanes.turn_arrows(), now, pitch=56),
        "notches": now.at(-36, 0) + frame.at(22, 0) + abreast(*others, pitch=26).at(22, 0),
        "turn": abreast(now, icon("cross").at(0, -2) + icon("tick").at(0, 28), then, pitch=36),
        "no_turn": abreast(ball(1), lanes.no_turn(), now, pitch=48),
        "take_back": abreast(kit.key("prev", 13), icon("undo", 1.45), pitch=48),
    }
    return Book([(pictures[key], kit.words(f"raisins.help.{key}")) for key in pictures], DUSK)
