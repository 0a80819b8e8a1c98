"""Candy Land's table mode: cards that can be read from across the floor."""

from functools import cache
from string import capwords

from pocketpawn_core.candy import COLOURS, DOUBLE, PICTURE

from ...art.drawing.colours import CREAM, INK, PINK, SPACE_COLOURS, WHITE
from ...art.drawing.icons import icon
from ...art.drawing.picture import Picture, fill, group, plaque, silhouette
from ...art.drawing.shapes import colour_shape, mark_colour
from ...art.drawing.signs import dot
from ...art.drawing.text import BODY, Style, shortened, text
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play.table import add_table, middle_y
from ...art.shell.menus import row, value
from . import art
from .board import CandyBoard
from .decks import table_decks

_NAME = Style(21, 4, INK, CREAM)


@cache
def _square(colour: int, size: int) -> Picture:
    shape = silhouette(
        lambda pen: colour_shape(pen, colour, INK), size // 2, size / 34, mark_colour(colour)
    )
    return fill(-size // 2, -size // 2, size, size, SPACE_COLOURS[colour]) + shape


def _table_card(kit: Kit, card: int, pictures: list[str]) -> Picture:
    side = kit.layout.table_strip - 48
    if card >= PICTURE:
        name = pictures[card - PICTURE]
        face = fill(-side // 2, -side // 2, side, side, PINK) + art.sweet(name, 2.8)
    else:
        name = kit.words.each("candy.colours")[card % COLOURS]
        size = min(kit.middle - 8, side) if card >= DOUBLE else side
        xs = (-size // 2 - 3, size // 2 + 3) if card >= DOUBLE else (0,)
        face = group(_square(card % COLOURS, size).at(x, 0) for x in xs)
    room = kit.width - 52
    words = text(shortened(capwords(name), _NAME, room), _NAME, kit.middle, side + 26, room)
    return face.at(kit.middle, side // 2 + 6) + words


def add_candy_table(pack: Pack, kit: Kit, board: CandyBoard) -> None:
    add_table(pack, kit)
    pictures, decks, names, usual = table_decks(board)
    pack.put(decks=decks, usual_deck=usual)
    pack["table_cards"] = pack.rarely_shown(
        _table_card(kit, card, pictures) for card in range(PICTURE + len(pictures))
    )
    pack["deck_names"] = (
        value(kit, shortened(name or kit.words("candy.colours_only"), BODY, 84)) for name in names
    )
    pack["row_deck"] = row(kit, icon("cards"), kit.words("candy.deck"), 84)
    pack["row_picture"] = (
        row(kit, art.sweet(name, 0.6), shortened(capwords(name), BODY, 140)) for name in pictures
    )
    pack["cards_left"] = icon("cards").at(kit.middle - 22, kit.layout.table_strip_y)
    mini = plaque(-26, -36, 52, 72, art.CARD_BACK, radius=6) + dot(12, WHITE)
    fans = (0, 10, 18, 22, 18, 10)
    pack["shuffles"] = (
        (mini.at(-out, 4) + mini + mini.at(out, -4)).at(kit.middle, middle_y(kit) - 14)
        for out in fans
    )
    pack["shuffling"] = text(
        kit.words("candy.shuffling"), _NAME, kit.middle, kit.layout.table_strip - 36, kit.width
    )
    pack.put(shuffle_steps=len(fans))
    art.add_card_back(pack)
