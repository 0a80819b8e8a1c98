"""How to play: a picture and a sentence on each page."""

from typing import NamedTuple

from ..drawing.colours import CREAM, DUSK, GOLD, Colour
from ..drawing.icons import icon
from ..drawing.picture import Picture, group, plaque
from ..drawing.signs import dot
from ..drawing.text import paragraph
from ..kit import Kit
from ..pack import Pack

Page = tuple[Picture, str]  # the picture fits 200 by 110, round the origin


class Book(NamedTuple):
    pages: list[Page]
    ground: Colour  # behind the pictures


def abreast(*pictures: Picture, y: int = 0, pitch: int = 40) -> Picture:
    left = -pitch * (len(pictures) - 1) / 2
    return group(picture.at(left + pitch * n, y) for n, picture in enumerate(pictures))


def _pages(kit: Kit, pages: list[Page], ground: Colour) -> list[Picture]:
    (top, bottom), (words_top, words_bottom) = kit.layout.help_picture, kit.layout.help_words
    frame = plaque(6, top, kit.width - 12, bottom - top, ground)
    frame += plaque(6, words_top, kit.width - 12, words_bottom - words_top, CREAM)
    return [
        frame
        + picture.at(kit.middle, (top + bottom) // 2)
        + paragraph(words, kit.middle, (words_top + words_bottom) // 2 - 1, kit.width - 28, 3)
        + abreast(*(dot(3.5, GOLD if n == page else DUSK) for n in range(len(pages))), pitch=14).at(
            kit.middle, kit.layout.floor - 8
        )
        for page, (picture, words) in enumerate(pages)
    ]


def add_help(pack: Pack, kit: Kit, books: list[Book]) -> None:
    pack["help_page"] = kit.backdrop() + kit.hints(("B", "back"), ("prev next", ""), ("A", "next"))
    menu = abreast(
        kit.key("B", 13) + icon("hand", 1.1).at(5, 7), icon("gear", 1.45), y=18, pitch=56
    )

    def ending(button: str, sign: str, key: str) -> list[list[Picture]]:
        """The books, with a last page about the buttons."""
        buttons = abreast(kit.key(button, 13), icon(sign, 1.45), y=-24, pitch=56) + menu
        last = buttons, kit.words(key)
        return [_pages(kit, [*pages, last], ground) for pages, ground in books]

    pages = map(pack.rarely_shown, ending("B", "board", "help.buttons"))
    pack.put(help=list(map(pack.numbers, pages)))
    pack["table_help"] = pack.rarely_shown(
        book[-1] for book in ending("prev", "undo", "help.table_buttons")
    )
