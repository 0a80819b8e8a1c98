"""The first screen: the title, and a cover for each game made from that game's own pictures."""

from . import candy, chutes, lane, pawns, raisins, singers, stories
from .colours import (
    CREAM,
    DUSK,
    GOLD,
    GRASS,
    INK,
    LILAC,
    NIGHT,
    RAINBOW,
    ROSE,
    SKY,
    WHITE,
    Colour,
    light,
)
from .common import sparkle
from .icons import icon
from .kit import Kit, ball
from .letters import LETTERS
from .pack import Pack
from .pen import Pen
from .picture import Picture, fill, group, panel, sprite
from .text import HEADING, text

TITLES = ("Candy Land", "Chutes & Ladders", "California Raisins")
_TOP, _BOTTOM = 54, 176  # of a cover


def draw_logo(pen: Pen) -> None:
    words = "Pocket Pawn"
    width = sum(LETTERS[letter][0] + 3.1 for letter in words) - 3.1
    for edge, weight in ((WHITE, 5.4), (INK, 4.1), (None, 2.6)):
        x = -width / 2
        for number, letter in enumerate(words):
            colour = light(RAINBOW[5]) if number % 6 == 5 else RAINBOW[number % 6]
            with pen.at(x, -5 + 0.5 * (-1) ** number, turn=3 * (-1) ** number):
                pen.stroke(LETTERS[letter][1], weight, edge or colour)
            x += LETTERS[letter][0] + 3.1


def _scenery(kit: Kit, sky: Colour, ground: Colour) -> Picture:
    left, width = 26, kit.width - 52
    return panel(left, _TOP, width, _BOTTOM - _TOP, sky, CREAM, 6, 4) + fill(
        left + 4, _BOTTOM - 42, width - 8, 38, ground
    )


def _covers(kit: Kit) -> list[Picture]:
    x, y = kit.middle, _BOTTOM - 4
    out = (kit.width - 240) // 4  # how much further out things stand on a wide screen
    sky = _scenery(kit, SKY, GRASS) + lane.cloud().at(x - 62 - out, _TOP + 20)
    count = 4 + out // 10
    row = [x + 40 * n - 20 * (count - 1) for n in range(count)]
    return [
        sky
        + candy.castle().at(x + 46 + out, y - 72)
        + candy.sweet("lollipop").at(x - 68 - out, y - 58)
        + candy.sweet("candy cane").at(x - 6, y - 62)
        + group(candy.colour_tile(n).at(at, y - 21) for n, at in enumerate(row))
        + pawns.pawn(0, "glad").at(x - 34, y - 42),
        sky
        + chutes.ladder().at(x - 52 - out, y - 22)
        + chutes.chute().at(x + 60 + out, y - 22)
        + chutes.prop(stories.STORIES["pet show"][1]).at(x + 4, y - 84)
        + pawns.pawn(1, "glad").at(x - 42 - out, y - 56)
        + pawns.pawn(3, "glad").at(x + 66 + out, y - 66)
        + pawns.pawn(2).at(x + 2, y - 8)
        + group(ball(n + 1).at(x + dx, y - 15) for n, dx in enumerate((-70, -40, 44, 72))),
        _scenery(kit, ROSE, DUSK)
        + raisins.stage(30).at(x, y - 76)
        + group(icon("note", 0.85).at(x + dx, y + dy) for dx, dy in ((-58, -90), (60, -80)))
        + group(raisins.spot(CREAM).at(at, y - 18) for at in row)
        + group(
            singers.raisin(n % 4, n == 1, n % 2 == 1).at(at, y - 17) for n, at in enumerate(row)
        ),
        _scenery(kit, LILAC, LILAC)
        + group(
            icon(name, 1.45).at(x + 44 * n - 66, y - 58)
            for n, name in enumerate(("note", "sun", "fast", "moon"))
        ),
    ]


def add_home(pack: Pack, kit: Kit) -> None:
    middle = (_TOP + _BOTTOM) // 2
    stars = (
        (12, 66, GOLD),
        (kit.width - 12, 72, WHITE),
        (kit.width - 13, 150, GOLD),
    )
    pack["home"] = (
        kit.backdrop(NIGHT)
        + sprite(draw_logo, (-120, -26, 120, 26), 2.4).at(kit.middle, 29)
        + group(sparkle(colour).at(x, y) for x, y, colour in stars)
        + kit.key("prev").at(13, middle)
        + kit.key("next").at(kit.width - 13, middle)
    )
    pack["covers"] = _covers(kit)
    pack["cover_titles"] = (
        text(title, HEADING, kit.middle, 198, kit.width - 8) for title in (*TITLES, "Settings")
    )
    pack["game_titles"] = map(kit.title, TITLES)
    pack["go_on"] = (text(words, HEADING, 12, 198, 100, "left") for words in ("Go on", "Table"))
    pack["home_hints"] = (
        *(kit.hints(("prev next", "Games"), ("A", word)) for word in ("Play", "Hold")),
        kit.hints(("B", "More"), ("prev next", "Games"), ("A", "Play")),
    )
    pack.note(
        home_prompt_at=[kit.width - 30, _BOTTOM - 6],
        players_at=[92, 214, 31],  # x, y, and the step from one to the next
    )
