"""The first screen: the title, and the frame for each game's cover."""

from ..drawing.colours import (
    CREAM,
    GOLD,
    GRASS,
    INK,
    LILAC,
    NIGHT,
    RAINBOW,
    SKY,
    WHITE,
    Colour,
    light,
)
from ..drawing.icons import icon
from ..drawing.letters import LETTERS
from ..drawing.pen import Pen
from ..drawing.picture import Picture, fill, group, plaque, sprite
from ..drawing.signs import sparkle
from ..drawing.text import HEADING, shortened, text
from ..kit import Kit
from ..pack import Pack
from ..play import race


def sketch_logo(pen: Pen) -> None:
    words = "Pocket Pawn"
    width = sum(LETTERS[letter][0] + 3.1 for letter in words) - 3.1
    for edge, weight in ((WHITE, 5.4), (INK, 4.1), (None, 2.6)):
        x = -width / 2
        for number, letter in enumerate(words):
            colour = light(RAINBOW[5]) if number % 6 == 5 else RAINBOW[number % 6]
            with pen.at(x, -5 + 0.5 * (-1) ** number, turn=3 * (-1) ** number):
                pen.stroke(LETTERS[letter][1], weight, edge or colour)
            x += LETTERS[letter][0] + 3.1


def scenery(kit: Kit, sky: Colour, ground: Colour) -> Picture:
    """An empty cover."""
    top, bottom = kit.layout.cover
    left, width = 26, kit.width - 52
    frame = plaque(left, top, width, bottom - top, sky, CREAM, 6, 4)
    return frame + fill(left + 4, bottom - 42, width - 8, 38, ground)


def meadow(kit: Kit, board: object = None) -> Picture:
    x, y = kit.middle - 62 - kit.layout.cover_spread, kit.layout.cover[0] + 20
    return scenery(kit, SKY, GRASS) + race.cloud().at(x, y)


def cover_row(kit: Kit) -> list[int]:
    """The middles of a row of spaces across a cover."""
    count = 4 + kit.layout.cover_spread // 10
    return [kit.middle + 40 * n - 20 * (count - 1) for n in range(count)]


def _settings_cover(kit: Kit) -> Picture:
    return scenery(kit, LILAC, LILAC) + group(
        icon(name, 1.45).at(kit.middle + 44 * n - 66, kit.layout.cover[1] - 62)
        for n, name in enumerate(("note", "sun", "fast", "moon"))
    )


def add_home(pack: Pack, kit: Kit, covers: list[Picture], titles: list[str]) -> None:
    layout = kit.layout
    top, bottom = layout.cover
    middle, y = (top + bottom) // 2, layout.cover_title_y
    titles = [shortened(title, HEADING, kit.width - 8) for title in titles]
    stars = (
        (12, top + 12, GOLD),
        (kit.width - 12, top + 18, WHITE),
        (kit.width - 13, bottom - 26, GOLD),
    )
    pack["home"] = (
        kit.backdrop(NIGHT)
        + sprite(sketch_logo, (-120, -26, 120, 26), 2.4).at(kit.middle, layout.logo_y)
        + group(sparkle(colour).at(x, y) for x, y, colour in stars)
        + kit.key("prev").at(13, middle)
        + kit.key("next").at(kit.width - 13, middle)
    )
    pack["covers"] = pack.rarely_shown([*covers, _settings_cover(kit)])
    pack["cover_titles"] = (
        text(title, HEADING, kit.middle, y, kit.width - 8)
        for title in (*titles, kit.words("titles.settings"))
    )
    pack["game_titles"] = map(kit.heading, titles)
    pack["go_on"] = (
        text(kit.words(key), HEADING, 12, y, 100, "left") for key in ("home.go_on", "home.table")
    )
    pack["home_hints"] = (
        *(kit.hints(("prev next", "games"), ("A", word)) for word in ("play", "hold")),
        kit.hints(("B", "more"), ("prev next", "games"), ("A", "play")),
    )
    pack.put(
        home_prompt_at=[kit.width - 30, bottom - 6],
        players_at=[92, y + 16, 31],  # x, y, and the step from one to the next
    )
