"""How to play: a picture and a sentence on each page."""

from typing import NamedTuple

from ..drawing.colours import CREAM, DUSK, GOLD, Colour
from ..drawing.icons import icon
from ..drawing.picture import NOTHING, Picture, group, plaque, rarely_shown, within
from ..drawing.signs import dot
from ..drawing.text import paragraph
from ..kit import Kit
from ..pack import Pack

Page = tuple[Picture, str]


class Varying(NamedTuple):
    """A page that depends on a house rule."""

    switch: int  # its place among the game's switches
    pages: list[Page | None]  # for each of its values


class Book(NamedTuple):
    pages: list[Page | Varying]
    ground: Colour  # behind the pictures


def abreast(*pictures: Picture, y: int = 0, pitch: int = 40) -> Picture:
    left = -pitch * (len(pictures) - 1) / 2
    return group(picture.at(left + pitch * n, y) for n, picture in enumerate(pictures))


def _page(kit: Kit, page: Page | None, ground: Colour) -> Picture:
    if not page:
        return NOTHING
    picture, words = page
    left, top, right, bottom = kit.layout.help_picture
    fitted = within(picture, right - left - 6, bottom - top - 6, 1 / kit.layout.scale)
    framed = plaque(left, top, right - left, bottom - top, ground)
    framed += fitted.at((left + right) // 2, (top + bottom) // 2)
    left, top, right, bottom = kit.layout.help_words
    return (
        framed
        + plaque(left, top, right - left, bottom - top, CREAM)
        + paragraph(words, left + 7, top + 3, right - 7, bottom - 5)
    )


def _buttons(kit: Kit, button: str, sign: str, key: str) -> Page:
    tap = abreast(kit.key(button, 13), icon(sign, 1.45), y=-24, pitch=56)
    held = kit.key("B", 13) + icon("hand", 1.1).at(5, 7)
    return tap + abreast(held, icon("gear", 1.45), y=18, pitch=56), kit.words(key)


def add_help(pack: Pack, kit: Kit, books: list[Book]) -> None:
    def numbered(page: Page | Varying, ground: Colour) -> int | list[int]:
        pages = page.pages if isinstance(page, Varying) else [page]
        numbers = pack.numbers(rarely_shown(_page(kit, each, ground) for each in pages))
        return [page.switch, *numbers] if isinstance(page, Varying) else numbers[0]

    pack["help_page"] = kit.backdrop() + kit.hints(("B", "back"), ("prev next", ""), ("A", "next"))
    dots_at = kit.middle, (kit.layout.help_words[3] + kit.layout.floor) // 2
    with pack.at(dots_at):
        pack["page_dots"] = (dot(3.5, DUSK), dot(3.5, GOLD))
    pack.place(page_dots_at=[*dots_at, 14])  # and the step from one to the next
    last_pages = (
        _buttons(kit, "B", "board", "help.buttons"),
        _buttons(kit, "prev", "undo", "help.table_buttons"),
    )
    pack["buttons_help"] = rarely_shown(
        _page(kit, page, ground) for _, ground in books for page in last_pages
    )
    pack.put(help=[[numbered(page, ground) for page in pages] for pages, ground in books])
