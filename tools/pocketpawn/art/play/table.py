"""Table mode: what every table shows, large enough to read from across the floor."""

from dataclasses import replace
from functools import cache

from pocketpawn_core.table import REMEMBERED
from pocketpawn_firmware.play.wheel import MOST_NUMBERS

from ..drawing import pawns
from ..drawing.colours import (
    CREAM,
    DUSK,
    GOLD,
    INK,
    NIGHT,
    ROSE,
    SKY,
    WHITE,
    Colour,
)
from ..drawing.icons import icon
from ..drawing.pawns import EVERY_SEAT
from ..drawing.picture import NOTHING, Picture, fill, group, plaque, silhouette
from ..drawing.signs import dot, pips, sparkle
from ..drawing.text import HINT, text, write
from ..kit import Kit
from ..pack import Pack, section
from ..shell.menus import row

NUMBERS = range(1, MOST_NUMBERS + 1)


@cache
def numeral(number: int, height: int) -> Picture:
    return silhouette(
        lambda pen: write(pen, str(number), 0, 0, 10, weight=2.1), height, height / 10, INK
    )


def middle_y(kit: Kit) -> int:
    return kit.layout.table_strip // 2


def strip(kit: Kit, colour: Colour) -> Picture:
    return fill(0, kit.layout.table_strip, kit.width, 2, INK) + fill(
        0, kit.layout.table_strip + 2, kit.width, kit.height - kit.layout.table_strip - 2, colour
    )


def hint(kit: Kit, button: str, sign: Picture, x: int) -> Picture:
    return kit.key(button).at(x, kit.layout.table_strip_y) + sign.at(
        x + 23, kit.layout.table_strip_y
    )


@section("TableArt")
def add_table(pack: Pack, kit: Kit) -> None:
    pack["table_top"] = fill(0, 0, kit.width, kit.layout.table_strip, CREAM)
    stars = ((-84, -58, GOLD), (80, -62, WHITE), (-78, 60, WHITE), (86, 52, GOLD))
    pack["table_mat"] = plaque(
        8, 8, kit.width - 16, kit.layout.table_strip - 16, SKY, radius=18
    ) + group(sparkle(colour, 9).at(kit.middle + x, middle_y(kit) + y) for x, y, colour in stars)
    pack["table_strip"] = strip(kit, NIGHT)
    pack["next_up"] = (pawns.pawn(seat).at(kit.width - 54, kit.height - 2) for seat in EVERY_SEAT)
    pack["drawn_by"] = (
        pawns.head(seat).at(kit.width - 13, kit.layout.table_strip - 11) for seat in EVERY_SEAT
    )
    pack["look_back_hint"] = hint(kit, "prev", icon("undo"), 14)
    pack["menu_hint"] = (
        kit.key("B").at(14, kit.layout.table_strip_y)
        + text(
            kit.words("hints.hold"),
            replace(HINT, on=NIGHT),
            26,
            kit.layout.table_strip_y,
            36,
            "left",
        )
        + icon("gear", 0.85).at(72, kit.layout.table_strip_y)
    )
    pack["looking_back"] = strip(kit, DUSK) + kit.hints(("B", "back"), ("A", "undo"))
    pack["how_long_ago"] = (
        group(
            dot(4, GOLD if n == ago else NIGHT).at(
                kit.middle + 35 - 14 * n, kit.layout.table_strip + 11
            )
            for n in range(REMEMBERED)
        )
        for ago in range(REMEMBERED)
    )
    pack["title_set_up"] = kit.title("titles.set_up")
    pack["row_set_up"] = row(kit, icon("new"), kit.words("rows.set_up"))
    pack["row_skip"] = (
        row(kit, icon("skip"), kit.words("rows.skip", name=name))
        for name in kit.words.each("names")
    )
    pack.put(
        table_middle=[kit.middle, middle_y(kit)],
        table_prompt_at=[kit.width - 21, kit.layout.table_strip_y - 3],
        status_at=[kit.middle + 8, kit.layout.table_strip_y],
    )


@section("SpinnerTableArt")
def add_spinner_table(pack: Pack, kit: Kit, spinner: int) -> None:
    add_table(pack, kit)
    pack.put(spinner=spinner)
    die = plaque(-48, -48, 96, 96, WHITE, radius=14, thick=3)
    pack["table_numbers"] = (
        NOTHING,
        *(
            numeral(number, 132).at(kit.width // 4 + 4, middle_y(kit))
            + (die + pips(number, 26, dot(10, ROSE))).at(kit.width * 3 // 4 + 2, middle_y(kit))
            for number in NUMBERS
        ),
    )
