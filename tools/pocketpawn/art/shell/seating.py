"""The screens before a game: who is playing, and who starts."""

from ..drawing import pawns
from ..drawing.colours import CREAM, GOLD, GREY, INK, Colour
from ..drawing.icons import icon
from ..drawing.pawns import EVERY_SEAT
from ..drawing.picture import Picture, group, plaque, sprite
from ..drawing.signs import sparkle
from ..drawing.text import BODY, HEADING, text
from ..kit import Kit
from ..pack import Pack
from .menus import WHO_ICONS


def _button(x: int, y: int, width: int, sign: str, words: str, chosen: bool) -> Picture:
    frame = (
        plaque(x, y - 19, width, 38, CREAM, GOLD, 12, 5)
        if chosen
        else plaque(x + 3, y - 16, width - 6, 32, CREAM)
    )
    left = x + (width - BODY.width(words) - 26) // 2
    return frame + icon(sign).at(left + 11, y) + text(words, BODY, left + 26, y, width - 36, "left")


def add_seating(pack: Pack, kit: Kit) -> None:
    layout, words = kit.layout, kit.words
    top, bottom = layout.seat_cards

    def seat_card(colour: Colour, thick: int, grow: int) -> Picture:
        half = kit.width // 8 - 4 + grow
        return plaque(
            -half, top - grow, 2 * half, bottom - top + 2 * grow, CREAM, colour, 10, thick
        )

    hints = kit.hints(("B", "back"), ("prev next", ""), ("A", "ok"))
    pack["seating"] = kit.page() + kit.title("titles.seating") + hints
    pack["seat_cards"] = (seat_card(INK, 2, 0), seat_card(GOLD, 5, 3))
    stool = sprite(lambda pen: pen.stroke("M-8 0 L8 0 M0 -8 L0 8", 4, GREY), 14)
    pack["sitters"] = (
        pawns.pawn(seat).at(0, top + 50) + icon(sign, 1.45).at(0, top + 75)
        if sign
        else pawns.head(seat).at(0, top + 26) + stool.at(0, top + 72)
        for sign in WHO_ICONS
        for seat in EVERY_SEAT
    )
    pack["who_names"] = (
        text(who, HEADING, kit.middle, layout.seat_name_y, kit.width)
        for who in words.each("seating.who")
    )
    half, y = kit.middle - 4, layout.seat_buttons_y
    pack["options_button"] = (
        _button(3, y, half, "gear", words("seating.options"), chosen) for chosen in (False, True)
    )
    pack["play_button"] = (
        _button(kit.middle + 1, y, half, "play", words("seating.play"), chosen)
        for chosen in (False, True)
    )
    pack.put(
        seats_at=[kit.width * (2 * seat + 1) // 8 for seat in EVERY_SEAT],
        play_prompt_at=[kit.width - 20, y - 23],
    )


def add_who_starts(pack: Pack, kit: Kit) -> None:
    y = kit.layout.starter_y
    stars = group(
        sparkle(GOLD).at(kit.middle + dx, y + dy)
        for dx, dy in ((-70, -32), (-88, 12), (66, -40), (92, -8))
    )
    hints = kit.hints(("B", "back"), ("prev next", ""), ("A", "start"))
    pack["who_starts"] = kit.page() + kit.title("titles.who_starts") + stars + hints
    pack.put(
        starter_at=[kit.middle, y],
        starter_prompt_at=[kit.middle + 42, y + 32],
    )
