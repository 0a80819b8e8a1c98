"""How to play: a picture and a sentence on each page."""

from ..boards.chutes import ChutesBoard
from . import candy, chutes, pawns, raisins, singers, stories
from .colours import CREAM, DUSK, GOLD, GRASS, SKY, Colour, light
from .icons import icon
from .kit import HINTS, Kit, ball, dot, needle, wheel
from .pack import Pack
from .picture import Picture, group, panel
from .text import paragraph

Page = tuple[Picture, str]  # the picture fits 200 by 110, round the origin


def _row(*pictures: Picture, y: int = 0, pitch: int = 40) -> Picture:
    left = -pitch * (len(pictures) - 1) / 2
    return group(picture.at(left + pitch * n, y) for n, picture in enumerate(pictures))


def _candy() -> list[Page]:
    path = _row(*map(candy.colour_tile, range(5)), y=32)
    return [
        (
            candy.card_face(3, []).at(-34, 0)
            + candy.colour_tile(3).at(68, 28)
            + pawns.pawn(0, "glad").at(68, 12),
            "Draw a card. Hop to the next space of its colour.",
        ),
        (candy.card_face(8, []), "Two squares? Hop to the second one."),
        (
            _row(candy.large_sweet("lollipop"), candy.rainbow(), pitch=96),
            "Fly to a picture. Take a rainbow shortcut.",
        ),
        (
            path
            + pawns.pawn(2, "sad").at(-80, 17)
            + candy.bubble(candy.colour_tile(0)).at(-80, 17)
            + candy.sweet("swamp").at(60, -12),
            "Stuck? Wait for the right colour, or miss a turn.",
        ),
        (
            candy.castle().at(24, 0) + pawns.pawn(1, "glad").at(-46, 34),
            "The first one to reach the candy castle wins!",
        ),
    ]


def _chutes(board: ChutesBoard) -> list[Page]:
    def story(name: str, sight: Picture) -> Picture:
        deed, result = map(chutes.prop, stories.STORIES[name])
        return _row(deed, sight.at(0, 28), result, pitch=68)

    return [
        (
            (wheel(board.spinner) + needle(0)).at(-42, 0)
            + chutes.square_tile(board, 1).at(58, 28)
            + pawns.pawn(0, "glad").at(58, 12),
            "Spin, and hop that many squares.",
        ),
        (story("baking", chutes.ladder()), "Stop at the foot of a ladder, and up you go."),
        (story("dishes", chutes.chute()), "Stop at the top of a chute, and down you slide."),
        (
            chutes.square_tile(board, board.last).at(-30, 28)
            + pawns.pawn(3, "glad").at(-30, 12)
            + chutes.prop(stories.STORIES["pet show"][1]).at(36, 0),
            f"Land right on {board.last} to win!",
        ),
    ]


def _raisins(kit: Kit) -> list[Page]:
    track = _row(*[raisins.spot(CREAM)] * 5, y=30, pitch=38)
    red, blue = singers.raisin(0, True), singers.raisin(2, False)
    back, on = kit.key("prev", 11), kit.key("next", 11)
    return [
        (
            track + red.at(0, 30) + _row(back, ball(2), on, y=-32, pitch=48),
            "Spin. Choose a raisin to go that far, on or back.",
        ),
        (
            _row(raisins.stage(0), ball(2), raisins.stage(90), pitch=60),
            "Or turn the stage to the number that you spun.",
        ),
        (
            track + red.at(0, 30) + blue.at(-56, -6) + raisins.pow_star(1.1).at(-24, -8),
            "Land on a raisin to bump it back to its line.",
        ),
        (
            _row(raisins.spot(CREAM) + red, raisins.gate(0), y=24, pitch=56)
            + icon("tick").at(28, -22),
            "A gate must show your colour. Four on stage wins!",
        ),
    ]


def _pages(kit: Kit, pages: list[Page], ground: Colour) -> list[Picture]:
    bottom = kit.height - HINTS
    frame = panel(6, 4, kit.width - 12, 120, ground) + panel(6, 128, kit.width - 12, 72, CREAM)
    return [
        frame
        + picture.at(kit.middle, 64)
        + paragraph(words, kit.middle, 163, kit.width - 28, 3)
        + _row(*(dot(3.5, GOLD if n == page else DUSK) for n in range(len(pages))), pitch=14).at(
            kit.middle, bottom - 8
        )
        for page, (picture, words) in enumerate(pages)
    ]


def add_help(pack: Pack, kit: Kit, chutes_board: ChutesBoard) -> None:
    pack["help_page"] = kit.backdrop() + kit.hints(("B", "Back"), ("prev next", ""), ("A", "Next"))
    books = ((_candy(), light(SKY)), (_chutes(chutes_board), light(GRASS)), (_raisins(kit), DUSK))
    menu = _row(kit.key("B", 13) + icon("hand", 1.1).at(5, 7), icon("gear", 1.45), y=18, pitch=56)

    def ending(button: str, sign: str, words: str) -> list[list[Picture]]:
        """The books, with a last page about the buttons."""
        buttons = _row(kit.key(button, 13), icon(sign, 1.45), y=-24, pitch=56) + menu
        last = buttons, f"{words} Hold B for the menu."
        return [_pages(kit, [*pages, last], ground) for pages, ground in books]

    pack.note(help=list(map(pack.numbers, ending("B", "board", "Tap B to see the whole board."))))
    pack["table_help"] = (
        book[-1] for book in ending("prev", "undo", "Look back at the last turns.")
    )
