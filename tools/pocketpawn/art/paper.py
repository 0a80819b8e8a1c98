"""A board to print, and its pieces to cut out, from the same drawings as the handheld's."""

import io
from collections.abc import Callable
from functools import partial
from string import capwords

from PIL import Image

from pocketpawn_core.candy import COLOURS
from pocketpawn_core.raisins import TRACKS

from ..boards import Board
from ..boards.candy import COLOUR_NAMES, CandyBoard
from ..boards.chutes import ChutesBoard
from ..boards.raisins import RaisinsBoard
from . import pawns, singers, stories, sweets
from .candy_map import CandyMap
from .chutes_map import ChutesMap
from .colours import GREY, INK, LILAC, ROSE, SEAT_COLOURS, WHITE, light, pale
from .pawns import SEATS
from .pen import Pen, polar
from .raisins_map import SIZE, STAGE, RaisinsMap, draw_stage
from .text import write

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # mm
_WIDTH, _HEIGHT = 240, 320  # of what is drawn on a page, in the pen's units
_WIDTH_MM = 190  # which leaves any printer its margins, on either paper
_TOP = 16  # below the title
_DOTS = 9  # to the unit
_RAISINS_SCALE = _WIDTH / SIZE

Drawing = Callable[[Pen], None]


def print_board(board: Board, paper: str) -> bytes:
    """A PDF: the board, then the pieces."""
    drawings: tuple[Drawing, Drawing]
    if isinstance(board, CandyBoard):
        drawings = CandyMap(board, _WIDTH, _HEIGHT - _TOP).draw, partial(_candy_pieces, board)
    elif isinstance(board, ChutesBoard):
        world = ChutesMap(board, _WIDTH, _HEIGHT - _TOP)
        drawings = partial(world.draw, on_paper=True), partial(_chutes_pieces, board)
    else:
        assert isinstance(board, RaisinsBoard)
        drawings = partial(_raisins_board, board), _raisins_pieces
    titles = f"{board.title} ({_cut(board.name, 26)})", "Pieces to cut out"
    first, second = (_page(*page, paper) for page in zip(titles, drawings, strict=True))
    pdf = io.BytesIO()
    dpi = _WIDTH * _DOTS / _WIDTH_MM * 25.4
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


def _cut(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 2].rstrip() + ".."


def _page(title: str, draw: Drawing, paper: str) -> Image.Image:
    pen = Pen((0, 0, _WIDTH, _HEIGHT), 2 * _DOTS)
    with pen.at(0, _TOP):
        draw(pen)
    pen.box(0, 0, _WIDTH, _TOP - 3, 0, WHITE, None)
    write(pen, title, _WIDTH / 2, 6, min(6.5, 230 / len(title)), ROSE)
    drawn = pen.image.reduce(2)
    width, height = (round(mm * drawn.width / _WIDTH_MM) for mm in PAPERS[paper])
    page = Image.new("RGB", (width, height), WHITE)
    page.paste(drawn, ((width - drawn.width) // 2, (height - drawn.height) // 2), drawn)
    return page


def _note(pen: Pen, y: float, *lines: str) -> None:
    for number, line in enumerate(lines):
        write(pen, line, _WIDTH / 2, y + 8 * number, 3.6, weight=1.5)


def _stand_up(pen: Pen, x: float, y: float, seat: int, draw: Drawing, width: float) -> None:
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
            draw(pen)


def _pawns(pen: Pen, width: float) -> None:
    _note(pen, 4, "Fold each strip on the grey lines, and glue one foot under the other.")
    for number in range(2 * len(SEATS)):  # and a spare of each
        seat = number % len(SEATS)
        _stand_up(pen, 22 + 28 * number, 12, seat, partial(pawns.draw_pawn, seat=seat), width)


def _candy_pieces(board: CandyBoard, pen: Pen) -> None:
    _pawns(pen, 14)
    _note(
        pen,
        76,
        "Draw cards with the handheld: Candy Land, then Table mode.",
        "A space with a white ring starts a shortcut: follow the rainbow to its arrow.",
    )
    key = [(name, _cut(capwords(name), 28)) for name in board.pictures]
    for space, penalty in board.penalties.items():
        rule = f"stuck until {COLOUR_NAMES[penalty]}" if penalty < COLOURS else "miss a turn"
        key.append((board.penalty_art[space], f"Space {space}: {rule}"))
    for number, (name, words) in enumerate(key):
        x, y = 40 + 80 * (number % 3), 106 + 33 * (number // 3)
        with pen.at(x, y, 0.5):
            sweets.draw_sweet(pen, name)
        write(pen, words, x, y + 16, 3.2, weight=1.5)


def _chutes_pieces(board: ChutesBoard, pen: Pen) -> None:
    _pawns(pen, 18)
    _note(pen, 92, "Spin with the handheld: Chutes & Ladders, then Table mode.")
    for number, (start, end) in enumerate(board.jumps.items()):
        deed, result = stories.STORIES[board.stories[start]]
        words = f"{start}  {deed.caption}  -  {end}  {result.caption}"
        write(pen, words, 60 + 120 * (number % 2), 110 + 9 * (number // 2), 3.4, weight=1.5)


def _raisins_board(board: RaisinsBoard, pen: Pen) -> None:
    with pen.at(_WIDTH / 2, _WIDTH / 2, _RAISINS_SCALE):
        RaisinsMap(board).draw(pen, on_paper=True)
        pen.disc(0, 0, STAGE, pale(LILAC))
        write(pen, "Stage", 0, 0, 8)
        for notch, turned in enumerate(board.notches, 1):
            x, y = polar(STAGE + 5, 45 + turned)
            pen.disc(x, y, 4, WHITE)
            write(pen, str(notch), x, y, 4.4)
    _note(
        pen,
        _WIDTH + 12,
        "Each player puts one raisin in each of the four lines.",
        "Spin with the handheld: California Raisins, then Table mode.",
        "Its dial shows which colour faces each gate, by the tracks' letters.",
        "Turn the cut-out stage so that its arrow points at the same notch.",
    )


def _raisins_pieces(pen: Pen) -> None:
    _note(pen, 4, "Fold each strip on the grey lines, and glue one foot under the other.")
    for number in range(TRACKS * len(SEATS)):
        seat = number // TRACKS
        draw = partial(singers.draw_raisin, seat=seat, lead=not number % TRACKS)
        _stand_up(pen, 22 + 28 * (number % 8), 12 + 66 * (number // 8), seat, draw, 15)
    _note(pen, 156, "Lay the stage in the middle of the board, or pin it through the star.")
    with pen.at(_WIDTH / 2, 210, _RAISINS_SCALE):
        draw_stage(pen, 0)
        with pen.at(*polar(STAGE - 4, 45), turn=45):
            pen.shape("M0 -4 L3.5 2.5 -3.5 2.5", WHITE, INK)
