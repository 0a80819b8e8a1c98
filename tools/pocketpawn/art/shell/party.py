"""The party for a winner."""

from ..drawing import pawns
from ..drawing.colours import DUSK, NIGHT, RAINBOW, Colour
from ..drawing.pen import Pen, star
from ..drawing.picture import Picture, fill, group, sprite
from ..drawing.text import HEADING, text
from ..kit import Kit
from ..pack import Pack


def _confetti(colour: Colour) -> Picture:
    return sprite(lambda pen: pen.shape(star(0, 0, 8, 4), colour), 10).at(0, 20)


def add_party(pack: Pack, kit: Kit) -> None:
    def bunting(pen: Pen) -> None:
        for n, colour in enumerate(RAINBOW[:4]):
            sag = 3 * (n in (1, 2))
            pen.shape(f"M{20 * n + 2} {sag} L{20 * n + 18} {sag} {20 * n + 10} {sag + 16}", colour)

    def rays(pen: Pen) -> None:
        pen.shape(star(0, 0, 62, 48, 14), DUSK, None)

    floor, y = kit.layout.floor - 22, kit.layout.winner_y
    flags = sprite(bunting, (0, 0, 80, 22))
    pack["party"] = (
        fill(0, 0, kit.width, floor, NIGHT)
        + fill(0, floor, kit.width, kit.height - floor, DUSK)
        + sprite(rays, 64).at(kit.middle, y)
        + group(flags.at(x, 0) for x in range(0, kit.width, 80))
    )
    pack["winners"] = pack.rarely_shown(
        pawns.portrait(seat, "glad").at(kit.middle, y)
        + pawns.crown().at(kit.middle, y - 36)
        + text(kit.words("party.wins", name=name), HEADING, kit.middle, y + 57, kit.width)
        for seat, name in enumerate(kit.words.each("names"))
    )
    sides = [x for gap in (70, 88, 106) for x in (kit.middle - gap, kit.middle + gap)]
    pack["confetti"] = map(_confetti, RAINBOW)
    pack["party_hints"] = kit.hints(("B", "home"), ("A", "play_again"))
    pack.put(
        party_y=floor + 13,
        party_prompt_at=[kit.width - 24, y + 58],
        confetti_at=[[x, (40 + 107 * n) % 256, y + 22] for n, x in enumerate(sides)],
    )
