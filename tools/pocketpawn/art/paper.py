"""A board to print, and its pieces to cut out, from the same pages as the handheld's."""

import io
from collections.abc import Callable
from functools import partial

from PIL import Image

from .drawing import pawns
from .drawing.colours import GREY, ROSE, SEAT_COLOURS, WHITE, light, pale
from .drawing.pawns import EVERY_SEAT
from .drawing.pen import Pen, Sketch
from .drawing.text import write
from .words import Words

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # mm
WIDTH, _HEIGHT = 240, 320  # of what is drawn on a page, in the pen's units
_WIDTH_MM = 190  # which leaves any printer its margins, on either paper
_TOP = 16  # below the title
_DOTS = 9  # to the unit

BOARD_SIZE = WIDTH, _HEIGHT - _TOP


def print_pages(
    words: Words, game: str, name: str, pages: tuple[Sketch, Sketch], paper: str
) -> bytes:
    """A PDF: the board of this name, then its pieces."""
    titles = f"{words(f'{game}.paper.title')} ({cut_short(name, 26)})", words("paper.pieces")
    first, second = (_page(*page, paper) for page in zip(titles, pages, strict=True))
    pdf = io.BytesIO()
    dpi = WIDTH * _DOTS / _WIDTH_MM * 25.4
    first.save(
        pdf,
        "PDF",
        save_all=True,
        append_images=[second],
        resolution=dpi,
        quality=92,
        title=titles[0],
    )
    return pdf.getvalue()


def cut_short(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 2].rstrip() + ".."


def _page(title: str, sketch: Sketch, paper: str) -> Image.Image:
    pen = Pen((0, 0, WIDTH, _HEIGHT), 2 * _DOTS)
    with pen.at(0, _TOP):
        sketch(pen)
    pen.box(0, 0, WIDTH, _TOP - 3, 0, WHITE, None)
    write(pen, title, WIDTH / 2, 6, min(6.5, 230 / len(title)), ROSE)
    drawn = pen.image.reduce(2)
    width, height = (round(mm * drawn.width / _WIDTH_MM) for mm in PAPERS[paper])
    page = Image.new("RGB", (width, height), WHITE)
    page.paste(drawn, ((width - drawn.width) // 2, (height - drawn.height) // 2), drawn)
    return page


def caption(pen: Pen, y: float, *lines: str) -> None:
    for number, line in enumerate(lines):
        write(pen, line, WIDTH / 2, y + 8 * number, 3.6, weight=1.5)


def stand_up(pen: Pen, x: float, y: float, seat: int, sketch: Sketch, width: float) -> None:
    """A strip that folds at its middle into a tent, with a foot at each end."""
    side, foot = width * 1.4, width * 0.5
    with pen.at(x, y + side + foot, 0.2):  # small, for a thin line to cut along
        pen.box(
            -2.5 * width,
            -5 * (side + foot),
            5 * width,
            10 * (side + foot),
            0,
            light(SEAT_COLOURS[seat]),
        )
        pen.box(-2.5 * width, -5 * side, 5 * width, 10 * side, 0, pale(SEAT_COLOURS[seat]), GREY)
        pen.stroke([(-2.5 * width, 0), (2.5 * width, 0)], 1.5, GREY)
    for turn in (0, 180):
        with pen.at(x, y + side + foot, turn=turn), pen.at(0, side - 1.5, width / 35):
            sketch(pen)


def stand_up_pawns(
    pen: Pen, words: Words, width: float, sketch: Callable[[Pen, int], None] = pawns.sketch_pawn
) -> None:
    caption(pen, 4, words("paper.fold"))
    for number in range(2 * len(EVERY_SEAT)):  # and a spare of each
        seat = number % len(EVERY_SEAT)
        stand_up(pen, 22 + 28 * number, 12, seat, partial(_of_seat, sketch, seat), width)


def _of_seat(sketch: Callable[[Pen, int], None], seat: int, pen: Pen) -> None:
    sketch(pen, seat)
