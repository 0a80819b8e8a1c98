"""The screens before and after a game: seats, who starts, messages and the party."""

from . import pawns
from .colours import CREAM, DUSK, GOLD, GREY, INK, NIGHT, RAINBOW, Colour
from .common import sparkle
from .icons import icon
from .kit import HINTS, Kit, card
from .menus import WHO_ICONS
from .pack import Pack
from .pawns import SEATS
from .pen import Pen, star
from .picture import Picture, fill, group, panel, sprite
from .text import BODY, HEADING, paragraph, text

_WHO = ("Nobody", "Person", "Little kid", "Computer")


def add_front(pack: Pack, kit: Kit) -> None:
    _add_seating(pack, kit)
    _add_starters(pack, kit)
    _add_notices(pack, kit)
    pack.note(
        openings=["first", "spin_off", "first"]
    )  # the screen that settles who starts each game


def _button(x: int, width: int, sign: str, words: str, chosen: bool) -> Picture:
    y = 193
    frame = (
        panel(x, y - 19, width, 38, CREAM, GOLD, 12, 5)
        if chosen
        else panel(x + 3, y - 16, width - 6, 32, CREAM)
    )
    left = x + (width - BODY.width(words) - 26) // 2
    return frame + icon(sign).at(left + 11, y) + text(words, BODY, left + 26, y, width - 36, "left")


def _add_seating(pack: Pack, kit: Kit) -> None:
    def seat_card(colour: Colour, thick: int, grow: int) -> Picture:
        half = kit.width // 8 - 4 + grow
        return panel(-half, 44 - grow, 2 * half, 100 + 2 * grow, CREAM, colour, 10, thick)

    hints = kit.hints(("B", "Back"), ("prev next", ""), ("A", "OK"))
    pack["seating"] = kit.page() + kit.title("Who is playing?") + hints
    pack["seat_cards"] = (seat_card(INK, 2, 0), seat_card(GOLD, 5, 3))
    stool = sprite(lambda pen: pen.stroke("M-8 0 L8 0 M0 -8 L0 8", 4, GREY), 14)
    pack["sitters"] = (
        pawns.pawn(seat).at(0, 94) + icon(sign, 1.45).at(0, 119)
        if sign
        else pawns.head(seat).at(0, 70) + stool.at(0, 116)
        for sign in WHO_ICONS
        for seat in SEATS
    )
    pack["who_names"] = (text(who, HEADING, kit.middle, 160, kit.width) for who in _WHO)
    half = kit.middle - 4
    pack["house_rules"] = (_button(3, half, "gear", "Options", chosen) for chosen in (False, True))
    pack["play"] = (
        _button(kit.middle + 1, half, "play", "Play", chosen) for chosen in (False, True)
    )
    pack.note(
        seats_at=[kit.width * (2 * seat + 1) // 8 for seat in SEATS],
        play_prompt_at=[kit.width - 20, 170],
    )


def _add_starters(pack: Pack, kit: Kit) -> None:
    stars = group(
        sparkle(GOLD).at(kit.middle + x, y) for x, y in ((-70, 60), (-88, 104), (66, 52), (92, 84))
    )
    hints = kit.hints(("B", "Back"), ("prev next", ""), ("A", "Start"))
    pack["who_starts"] = kit.page() + kit.title("Who is youngest?") + stars + hints
    pack.note(
        starter_at=[kit.middle, 92],
        starter_prompt_at=[kit.middle + 42, 124],
    )


def _add_notices(pack: Pack, kit: Kit) -> None:
    sheet = panel(8, 96, kit.width - 16, kit.height - HINTS - 102, CREAM)
    floor = fill(0, 84, kit.width, kit.height - HINTS - 84, DUSK)
    friends = group(pawns.pawn(seat, "sad").at(kit.middle + 44 * seat - 66, 88) for seat in SEATS)
    for name, title, words in (
        ("oops", "Oops!", "Something went wrong. Saved games are safe."),
        ("other_board", "Another board", "The saved game is for another board. It is kept."),
        ("newer_save", "A newer save", "This saved game is kept. Update me to open it."),
        ("damaged_save", "A damaged save", "The saved game could not be read. Start a new one."),
    ):
        lines = paragraph(words, kit.middle, 138, 200, 3)
        pack[name] = (
            kit.page() + kit.title(title) + floor + friends + sheet + lines + kit.hints(("A", "OK"))
        )


def _confetti(colour: Colour) -> Picture:
    return sprite(lambda pen: pen.shape(star(0, 0, 8, 4), colour), 10).at(0, 20)


def add_party(pack: Pack, kit: Kit) -> None:
    def bunting(pen: Pen) -> None:
        for n, colour in enumerate(RAINBOW[:4]):
            sag = 3 * (n in (1, 2))
            pen.shape(f"M{20 * n + 2} {sag} L{20 * n + 18} {sag} {20 * n + 10} {sag + 16}", colour)

    def rays(pen: Pen) -> None:
        pen.shape(star(0, 0, 62, 48, 14), DUSK, None)

    floor = kit.height - HINTS - 22
    flags = sprite(bunting, (0, 0, 80, 22))
    pack["party"] = (
        fill(0, 0, kit.width, floor, NIGHT)
        + fill(0, floor, kit.width, kit.height - floor, DUSK)
        + sprite(rays, 64).at(kit.middle, 82)
        + group(flags.at(x, 0) for x in range(0, kit.width, 80))
    )
    pack["winners"] = pack.seldom(
        pawns.portrait(seat, "glad").at(kit.middle, 82)
        + pawns.crown().at(kit.middle, 46)
        + text(f"{pawns.NAMES[seat]} wins!", HEADING, kit.middle, 139, kit.width)
        for seat in SEATS
    )
    sides = [x for gap in (70, 88, 106) for x in (kit.middle - gap, kit.middle + gap)]
    pack["confetti"] = map(_confetti, RAINBOW)
    pack["party_hints"] = kit.hints(("B", "Home"), ("A", "Play again"))
    pack.note(
        party_y=floor + 13,
        party_prompt_at=[kit.width - 24, 140],
        confetti_at=[[x, (40 + 107 * n) % 256, 104] for n, x in enumerate(sides)],
    )


def add_spin_off(pack: Pack, kit: Kit) -> None:
    pack["spin_off"] = (
        kit.page() + kit.title("Highest spin starts") + kit.hints(("B", "Back"), ("A", "Spin"))
    )
    pack["starts"] = card() + icon("new", 1.45).at(0, -14) + text("You start!", BODY, 0, 22, 120)
    pack.note(
        spin_off_portrait_at=[kit.middle - 68, 86],
        spin_off_wheel_at=[kit.middle + 46, 86],
        spin_off_prompt_at=[kit.middle + 100, 118],
    )
