"""The screen on which a Raisins move is chosen: four lanes that run to the stage's edge."""

from functools import cache
from statistics import mean

from pocketpawn_core.raisins import LINE, TRACKS

from ...art.drawing import pawns
from ...art.drawing.colours import (
    CREAM,
    DUSK,
    GOLD,
    INK,
    LEAF,
    LILAC,
    NIGHT,
    SEAT_COLOURS,
    SEAT_SHAPES,
    WHITE,
    dark,
)
from ...art.drawing.icons import icon
from ...art.drawing.pawns import EVERY_SEAT
from ...art.drawing.pen import Pen, oval, polar
from ...art.drawing.picture import (
    NOTHING,
    Picture,
    bleeding,
    fill,
    flattened,
    group,
    plaque,
    sprite,
)
from ...art.drawing.shapes import mark
from ...art.drawing.signs import ball, card, dot
from ...art.drawing.text import BODY, HEADING, Style, text, write
from ...art.kit import Kit
from ...art.layout import SQUARE, Layout
from ...art.pack import Pack
from ...art.play.common import mid_screen
from . import singers
from .board import RaisinsBoard
from .map import sketch_stage, space_colour

LEAST_ROOM = 12  # from one space to the next, or one gate to the next, to tell them apart
_LINE_WIDTH = 30
_LAMP = 9  # its radius
_SMALL_PITCH = 12
_SPACE = dark(LILAC)
_SMALL_DIGIT = Style(9, 1.8, WHITE, INK)


class Plan:
    """Where a board's spaces and lamps go, in the first lane."""

    def __init__(self, board: RaisinsBoard, layout: Layout) -> None:
        game, order = board.new_game(), board.gates_from_the_left()
        top, bottom = layout.lanes
        self.lane_pitch = (bottom - top) // TRACKS
        self.gate_pitch = (self.lane_pitch - 4) / max(2, len(order))
        others = min(len(board.notches) - 1, board.spinner)
        self.small_pitch = min(_SMALL_PITCH, 56 // others)
        self.edge = layout.width - max(36, others * self.small_pitch) - 2 * _LAMP - 8
        lamp_x = self.edge + _LAMP + 3
        self.lamp_xs = [lamp_x]
        self.lamp_xs += [
            lamp_x + _LAMP + 3 + self.small_pitch * (2 * n + 1) // 2 for n in range(others)
        ]
        self.pitch = min(24, (self.edge - _LINE_WIDTH) / (max(game.steps) - 1))
        self.xs = [round(_LINE_WIDTH + self.pitch * (steps - 0.5)) for steps in game.steps]
        self.xs[LINE] = _LINE_WIDTH // 2
        for gate in order:
            self.xs[gate] = lamp_x
        rows = (
            mean(row for row, gate in enumerate(order) if game.is_on_way_to(space, gate))
            for space in range(len(self.xs))
        )
        middle = top + self.lane_pitch // 2 + 1
        self.ys = [round(middle + self.gate_pitch * (row - (len(order) - 1) / 2)) for row in rows]


@cache
def lamp(seat: int, radius: float = _LAMP) -> Picture:
    """A gate, in the colour that it shows."""

    def sketch(pen: Pen) -> None:
        pen.disc(0, 0, radius, SEAT_COLOURS[seat], INK if radius > 6 else None)
        mark(pen, SEAT_SHAPES[seat], 0, 0, radius / 14.5)

    return sprite(sketch, int(radius) + 3)


@cache
def ring(radius: float = 12) -> Picture:
    return sprite(lambda pen: pen.stroke(oval(0, 0, radius, radius), 2.2, WHITE, INK), 16)


def ghost() -> Picture:
    return sprite(singers.ghost, 22, 0.58).at(0, 10)


def landing() -> Picture:
    return sprite(lambda pen: pen.shape("M-7 -19 L7 -19 0 -9", GOLD), 20)


@cache
def turn_arrows(scale: float = 0.8) -> Picture:
    def sketch(pen: Pen) -> None:
        pen.stroke([polar(12, turn) for turn in range(40, 300, 10)], 4, WHITE, INK)
        with pen.at(*polar(12, 300), turn=35):
            pen.shape("M-7 2 L0 -9 7 2", WHITE)

    return sprite(sketch, 26, scale)


def no_turn() -> Picture:
    return flattened(turn_arrows(0.72) + (dot(7, WHITE) + icon("cross", 0.45)).at(5, 4))


def small_stage() -> Picture:
    return sprite(lambda pen: sketch_stage(pen, 0), 14, 0.38)


@cache
def track_sign(letter: str, scale: float = 1) -> Picture:
    """By the side of the stage that the track comes in at, as on the printed board."""

    def sketch(pen: Pen) -> None:
        pen.box(-9, -9, 18, 18, 4, LEAF)
        write(pen, letter, 0, 0, 10, WHITE)

    return sprite(sketch, 12, scale)


def _lane(board: RaisinsBoard, plan: Plan) -> Picture:
    spots = list(zip(plan.xs, plan.ys, strict=True))
    radius = max(2.5, min(8, 0.46 * plan.pitch, 0.46 * plan.gate_pitch))

    def sketch(pen: Pen) -> None:
        for space, behind in enumerate(board.before):
            pen.stroke([spots[behind], spots[space]], 0.3 * radius, _SPACE)
        half = plan.lane_pitch / 2 - 4
        pen.box(2, plan.ys[LINE] - half, _LINE_WIDTH - 4, 2 * half, 6, INK, _SPACE)
        for space in range(1, len(spots)):
            if space not in board.gates:
                with pen.at(*spots[space], radius / 8):
                    if count := board.counts.get(space):
                        pen.disc(0, 0, 8.6, space_colour(board, space), None)
                        write(pen, f"{count:+}", 0, 0, 7.6, weight=2)
                    else:  # small and dim, so that the raisins stand out
                        pen.disc(0, 0, 5.6, _SPACE, None)

    top = min(plan.ys) - plan.lane_pitch
    return sprite(sketch, (0, top, plan.lamp_xs[0], top + 3 * plan.lane_pitch))


def _lamps(board: RaisinsBoard, plan: Plan, notch: int, radius: float) -> Picture:
    game = board.new_game()
    columns = (
        group(
            lamp(game.facing(notch, track, gate), radius).at(0, plan.ys[space])
            for gate, space in enumerate(board.gates)
        )
        for track in range(TRACKS)
    )
    return group(flattened(each).at(0, n * plan.lane_pitch) for n, each in enumerate(columns))


def _add_edge(pack: Pack, kit: Kit, board: RaisinsBoard, plan: Plan) -> None:
    top, bottom = kit.layout.lanes
    notches = range(1, len(board.notches) + 1)
    large = min(_LAMP, plan.gate_pitch / 2)
    small = min(plan.small_pitch / 2 - 0.5, large)
    with pack.at((plan.lamp_xs[0], 0)):
        pack["lamps"] = (
            _lamps(board, plan, notch, large) + text(str(notch), HEADING, 1, top // 2, 20)
            for notch in notches
        )
        pack["small_lamps"] = (
            _lamps(board, plan, notch, small) + text(str(notch), _SMALL_DIGIT, 1, top // 2, 12)
            for notch in notches
        )
        pack["spun_frames"] = (
            group(fill(x, 3, 1, bottom - 5, WHITE) for x in (-half, half - 1))
            + group(fill(-half, y, 2 * half, 1, WHITE) for y in (3, bottom - 3))
            for half in (_LAMP + 2, plan.small_pitch // 2 + 1)
        )
    after_x = kit.width - _LAMP - 3
    between = (plan.lamp_xs[0] + after_x) // 2
    arrow = sprite(lambda pen: pen.shape("M-7 -2 L0 -2 0 -6 7 0 0 6 0 2 -7 2", GOLD, None), 9)
    pack["turn_arrow"] = arrow.at(between, top // 2)
    with mid_screen(pack, kit):
        pack["open_gate"] = ring(large + 1)
        pack["opens"] = icon("tick", 0.75).at(between - plan.lamp_xs[0], 0)
        pack["shuts"] = icon("cross", 0.7).at(between - plan.lamp_xs[0], 0)
    pack.place(lamp_xs=plan.lamp_xs, after_x=after_x)


def _add_head(pack: Pack, kit: Kit, board: RaisinsBoard, plan: Plan) -> None:
    top = kit.layout.lanes[0]
    y, fit = top // 2 - 1, top / SQUARE.lanes[0]
    pack["lane_heads"] = (
        fill(0, 0, plan.edge, top - 1, colour)
        + bleeding(flattened(dot(13, WHITE) + pawns.head(seat, 0.75).at(0, 2)))
        .scaled(fit)
        .at(15, y)
        for seat, colour in enumerate(SEAT_COLOURS)
    )
    pack["spins"] = (NOTHING, *(ball(n + 1).scaled(fit).at(43, y) for n in range(board.spinner)))
    pack["no_turn"] = no_turn().scaled(fit).at(69, y)
    left, right = 82, plan.edge - 2
    middle, room = (left + right) // 2, right - left - 40
    keys = kit.key("prev", 8).at(left + 10, y) + kit.key("next", 8).at(right - 10, y)
    dots, scale = [], kit.layout.scale
    for moves in range(len(board.new_game().actions) + 1):
        # A whole number of pixels apart, so that the chosen one's mark lands on each.
        pitch = max(1, int(min(8, room / max(1, moves)) * scale)) / scale
        first = middle - round(pitch * (moves - 1) / 2)
        move = dot(min(2, pitch / 2.5), INK, None)
        row = group(move.at(first + pitch * n, y) for n in range(moves))
        dots.append([pack.series([keys + flattened(row)]), *pack.pixels([first, pitch])])
    with pack.at((middle, 0)):
        pack["move_dot"] = dot(3.6, WHITE).at(0, y)
    pack["lane_take_back"] = (
        (plaque(-26, -12, 52, 24, CREAM) + kit.badge("prev", "undo")).scaled(fit).at(middle, y)
    )
    pack.put(move_dots=dots)


def _add_foot(pack: Pack, kit: Kit) -> None:
    y = (kit.layout.lanes[1] + kit.height) // 2
    xs = [44 + (kit.width - 104) * seat // 4 for seat in EVERY_SEAT]
    pack["on_stage"] = (singers.token(seat, False).at(xs[seat], y) for seat in EVERY_SEAT)
    pack["lane_last_round"] = icon("bell").at(kit.width - 44, y)
    pack.place(on_stage_xs=[x + 15 for x in xs], lane_prompt_at=[kit.width - 16, y])


def add_lanes(pack: Pack, kit: Kit, board: RaisinsBoard) -> None:
    plan = Plan(board, kit.layout)
    top, bottom = kit.layout.lanes
    tops = [top + track * plan.lane_pitch for track in range(TRACKS)]
    pack["map"] = (
        fill(0, 0, plan.edge, bottom, NIGHT)
        + group(fill(0, y - 1, plan.edge, 1, INK) for y in tops)
        + fill(plan.edge, 0, kit.width - plan.edge, bottom, INK)
        + fill(plan.edge, 0, 1, bottom, GOLD)
        + fill(0, bottom, kit.width, kit.height - bottom, INK)
        + small_stage().at(17, (bottom + kit.height) // 2)
    )
    pack["lane"] = _lane(board, plan)
    pack["lane_lights"] = (fill(0, y, plan.edge, plan.lane_pitch - 1, DUSK) for y in tops)
    signs = group(
        track_sign(letter, 0.65).at(_LINE_WIDTH + 8, y + 8)
        for letter, y in zip(kit.words.each("raisins.tracks"), tops, strict=True)
    )
    pack["lane_letters"] = flattened(signs)
    pack["passing"] = (
        card() + icon("snooze", 1.45).at(0, -12) + text(kit.words("raisins.pass"), BODY, 0, 24, 100)
    ).at(plan.edge // 2 + 12, (top + bottom) // 2)
    _add_edge(pack, kit, board, plan)
    _add_head(pack, kit, board, plan)
    _add_foot(pack, kit)
    x, y = plan.xs[LINE], plan.ys[LINE]
    pack.place(
        lane_xs=plan.xs,
        lane_ys=plan.ys,
        lane_pitch=plan.lane_pitch,
        lane_line=[[x + dx, y + dy] for dx, dy in ((7, 8), (-6, 9), (7, -10), (-6, -10))],
    )
