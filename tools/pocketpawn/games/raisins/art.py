"""The Raisins on the handheld: a track seen from the side, the stage, and the signs of a choice."""

from functools import cache, partial

from pocketpawn_core.raisins import LINE, TRACKS

from ...art.drawing import pawns
from ...art.drawing.colours import (
    CREAM,
    DUSK,
    GOLD,
    GREY,
    INK,
    LEAF,
    NIGHT,
    ORANGE,
    PURPLE,
    ROSE,
    SEAT_COLOURS,
    SEAT_SHAPES,
    WHITE,
    YELLOW,
    Colour,
    dark,
    mix,
)
from ...art.drawing.icons import icon
from ...art.drawing.pawns import EVERY_SEAT
from ...art.drawing.pen import Pen, oval, polar, star
from ...art.drawing.picture import NOTHING, Picture, fill, group, sprite
from ...art.drawing.shapes import mark
from ...art.drawing.signs import card, dot, sparkle
from ...art.drawing.text import BODY, text, write
from ...art.kit import Kit
from ...art.pack import Pack, section
from ...art.play.common import drawn_at
from ...art.tunes import tune
from . import guide, singers, weights
from .board import RaisinsBoard
from .map import SIZE, STAGE, RaisinsMap, sketch_palm, sketch_stage, space_colour

_PITCH = 38
_LINE_X = 58
_MARGIN = 26
_ROW_PITCH = 22  # from one arm to the trunk


def skyline(pen: Pen) -> None:
    shade = dark(PURPLE)
    pen.shape("M0 4 L0 -8 Q20 -22 40 -9 Q60 -2 80 -8 L80 4", shade, None)
    with pen.at(58, 0, 0.9):
        sketch_palm(pen, NIGHT, NIGHT)
    for x, y in ((12, -7), (22, -10), (30, -5), (72, -2)):
        pen.disc(x, y, 1, YELLOW, None)


def _backdrop(kit: Kit) -> Picture:
    """Sunset over the hills."""
    horizon = kit.layout.horizon - 14
    bands = (
        (kit.layout.bar, horizon - 102, DUSK),
        (horizon - 102, horizon - 68, mix(PURPLE, WHITE, 0.25)),
        (horizon - 68, horizon - 40, ROSE),
        (horizon - 40, horizon - 20, mix(ROSE, WHITE, 0.25)),
        (horizon - 20, horizon, mix(ORANGE, WHITE, 0.25)),
    )
    strip = sprite(skyline, (0, -44, 80, 0))
    return (
        group(fill(0, top, kit.width, bottom - top, colour) for top, bottom, colour in bands)
        + fill(0, horizon, kit.width, kit.height - horizon, NIGHT)
        + group(strip.at(x, horizon) for x in range(0, kit.width, 80))
        + sparkle(WHITE, 5).at(kit.middle - 26, kit.layout.bar + 12)
    )


@cache
def spot(colour: Colour, count: int = 0) -> Picture:
    def sketch(pen: Pen) -> None:
        pen.oval(0, 2, 17, 11, dark(colour))
        pen.oval(0, -1, 17, 11, colour)
        if count:
            write(pen, f"{count:+}", 0, -1, 11, weight=2.1)

    return sprite(sketch, 20)


@cache
def _road(rise: int) -> Picture:
    return sprite(lambda pen: pen.stroke([(0, 0), (-_PITCH, rise)], 6, GOLD), 48)


@cache
def gate(seat: int) -> Picture:
    """The stage's edge, as a raisin at a gate sees it."""

    def sketch(pen: Pen) -> None:
        colour = SEAT_COLOURS[seat]
        pen.box(-19, -25, 38, 37, 9, colour)
        for x, y in ((-15, 6), (-15, -4), (-14, -14), (-10, -21), (0, -21.5)):
            pen.shape(f"O{x} {y} 1.6 1.6 O{-x} {y} 1.6 1.6", WHITE, None)
        mark(pen, SEAT_SHAPES[seat], 0, -5, 1)

    return sprite(sketch, 28)


def _add_lanes(pack: Pack, kit: Kit, board: RaisinsBoard) -> None:
    game = board.new_game()
    spaces = range(len(board.before))
    xs = [_LINE_X + _PITCH * steps for steps in game.steps]
    gates = sorted(board.gates, key=board.gates.__getitem__)
    pairs = [gates[max(0, min(at, len(gates) - 2)) :][:2] for at in range(0, len(gates), 2)]
    y = kit.layout.spaces_y - 14
    rows = {
        (True, True): y,
        (True, False): y - _ROW_PITCH,
        (False, True): y + _ROW_PITCH,
        (False, False): 0,
    }
    lanes = [
        [rows[game.leads_to(space, pair[0]), game.leads_to(space, pair[-1])] for space in spaces]
        for pair in pairs
    ]
    carpet = sprite(lambda pen: pen.box(-54, -11, 70, 22, 9, dark(ROSE), GOLD), 58)

    def lane(ys: list[int]) -> Picture:
        shown = [space for space in spaces[1:] if ys[space]]
        roads = (_road(ys[board.before[s]] - ys[s]).at(xs[s], ys[s]) for s in shown)
        spots = (
            spot(space_colour(board, s), board.counts.get(s, 0)).at(xs[s], ys[s])
            for s in shown
            if s not in board.gates
        )
        return group(roads) + carpet.at(xs[LINE], ys[LINE]) + group(spots)

    pack["lanes"] = map(lane, lanes)
    pack["gates"] = map(gate, EVERY_SEAT)
    pack["street_signs"] = (
        _street_sign(letter).at(kit.middle - 40, kit.layout.portrait_y + 57)
        for letter in kit.words.each("raisins.tracks")
    )
    pack.put(
        lane_xs=xs,
        lane_ys=lanes,
        lane_margin=_MARGIN,
        lane_room=kit.width - 2 * _MARGIN,
        lane_slack=max(xs) + _MARGIN - kit.width,
        conga=[-14, 0],
    )


def _street_sign(letter: str) -> Picture:
    """A street sign: which of the four tracks is in view."""

    def sketch(pen: Pen) -> None:
        pen.stroke("M0 0 L0 24", 2, GREY, INK)
        pen.box(-11, -10, 22, 20, 4, LEAF, WHITE)
        write(pen, letter, 0, 0, 11, WHITE)

    return sprite(sketch, 28)


@cache
def stage(turned: float) -> Picture:
    return sprite(partial(sketch_stage, turned=turned), STAGE + 2)


def stage_angles(board: RaisinsBoard) -> list[float]:
    """The stage's frames: every notch, and about twelve in all."""
    notches = sorted(board.notches)
    angles = []
    for start, end in zip(notches, [*notches[1:], notches[0] + 360], strict=True):
        steps = max(1, int((end - start) / 30))
        angles += [start + (end - start) * step / steps for step in range(steps)]
    return angles


@section("StageArt")
def add_stage(pack: Pack, board: RaisinsBoard) -> None:
    angles = stage_angles(board)
    pack["stages"] = map(stage, angles)
    pack.put(
        stage_frames=len(angles),
        notch_frames=[angles.index(notch) for notch in board.notches],
        stage_turns=tune("C5 D5 E5 G5 A5 G5 A5 C6*2", 85),
    )


def _add_map(pack: Pack, kit: Kit, board: RaisinsBoard) -> None:
    world = RaisinsMap(board, kit.words.each("raisins.tracks"))
    wide = kit.width - SIZE > 90
    x, y = kit.width - SIZE // 2 - 4 if wide else kit.middle, kit.layout.bar + SIZE // 2
    left, right = x - SIZE // 2, x + SIZE // 2
    pack["map"] = sprite(world.sketch, SIZE // 2).at(x, y)
    pack["map_sides"] = (
        fill(0, kit.layout.bar, left, SIZE, colour)
        + fill(right, kit.layout.bar, kit.width - right, SIZE, colour)
        + (pawns.portrait(seat).at(left / 2, kit.layout.portrait_y - 2) if wide else NOTHING)
        for seat, colour in enumerate(SEAT_COLOURS)
    )
    add_stage(pack, board)
    spots = [spot for track in world.spots for spot in track]
    pack.put(
        stage_at=[x, y],
        map_spin_at=[left // 2, kit.height - 36] if wide else [x - 60, y - 4],
        map_xs=[round(x + dx) for dx, _ in spots],
        map_ys=[round(y + dy) for _, dy in spots],
        map_congas=[[round(step) for step in world.conga(track)] for track in range(TRACKS)],
        stage_spots=[
            [
                round(middle + offset)
                for seat in EVERY_SEAT
                for middle, offset in zip((x, y), polar(18, angle + 90 * seat + 45), strict=True)
            ]
            for angle in stage_angles(board)
        ],
        stage_huddle=[[-5, -5], [5, -5], [-5, 4], [5, 4]],
        longest_route=max(board.new_game().steps),
    )


def pow_star(scale: float) -> Picture:
    def sketch(pen: Pen) -> None:
        pen.shape(star(0, 0, 13, 7, 8), YELLOW)
        write(pen, "!", 0, 0, 9, weight=2.8)

    return sprite(sketch, 18, scale)


def turn_arrows() -> Picture:
    def sketch(pen: Pen) -> None:
        pen.stroke([polar(12, turn) for turn in range(40, 300, 10)], 4, WHITE, INK)
        with pen.at(*polar(12, 300), turn=35):
            pen.shape("M-7 2 L0 -9 7 2", WHITE)

    return sprite(sketch, 22, 0.8)


def _ring(colour: Colour) -> Picture:
    return sprite(lambda pen: pen.stroke(oval(0, -1, 18, 11), 3, colour, INK), 22)


def _add_signs(pack: Pack, kit: Kit) -> None:
    """Each comes small for the whole board, then large for the close-up."""

    def arrow(pen: Pen) -> None:
        pen.shape("M-4 -12 L4 -12 4 -6 9 -6 0 3 -9 -6 -4 -6", GOLD)

    pack["ghosts"] = (sprite(singers.ghost, 20, 0.52).at(0, 8), sprite(singers.ghost, 36, 0.9))
    pack["bumps"] = (pow_star(0.7).at(7, -3), pow_star(1.1).at(13, -24))
    pack["landings"] = (sprite(arrow, 14, 0.8).at(0, -11), _ring(GOLD))
    pack["rings"] = (
        sprite(lambda pen: pen.stroke(oval(0, 0, 11, 11), 2.5, WHITE, INK), 15),
        _ring(WHITE),
    )
    pack["footprints"] = (dot(2.2, ROSE, None), dot(2.5, ROSE).at(0, 8))
    pack["notes"] = icon("note", 0.85).at(-22, -40)
    pack["turn_arrows"] = turn_arrows()
    pack["passing"] = (
        card() + icon("snooze", 1.45).at(0, -12) + text(kit.words("raisins.pass"), BODY, 0, 24, 100)
    )
    pack["take_back_hint"] = kit.badge("prev", "undo").at(kit.width - 49, 10)
    keys = kit.key("prev").at(-11, 0) + kit.key("next").at(11, 0)
    pack["choose_hint"] = keys.at(kit.width - 49, 10)
    pack["move_dots"] = (dot(2, GREY, None), dot(3.2, ROSE, None))
    x, y = drawn_at(kit)
    x, y, room = x - 4, y + 38, 96
    # Unseen, but it lets the dots be painted as one rectangle, which is quicker.
    pack["under_moves"] = fill(x - room // 2 - 3, y - 4, room + 6, 8, CREAM)
    pack.put(moves_at=[x, y, room], bump=tune("C5 - G5 E6 C6 G5 E5", 50))
    pack["map_hint"] = kit.badge("B", "board").at(23, kit.layout.portrait_y + 54)


def add_raisins(pack: Pack, kit: Kit, board: RaisinsBoard) -> None:
    pack["backdrop"] = _backdrop(kit)
    kinds = [(seat, lead) for lead in (False, True) for seat in EVERY_SEAT]
    pack["raisins"] = (
        singers.raisin(*kind, dancing) for dancing in (False, True) for kind in kinds
    )
    pack["small_raisins"] = (singers.token(*kind) for kind in kinds)
    _add_lanes(pack, kit, board)
    _add_map(pack, kit, board)
    _add_signs(pack, kit)
    pack.blobs["weights"] = weights.for_board(board) or b""
    pack.blobs["guide"] = guide.for_board(board) or b""
