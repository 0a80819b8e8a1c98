"""The table mode of Chutes and Ladders, and its spin for first player."""

from dataclasses import replace

from ...art.drawing.colours import NIGHT
from ...art.drawing.icons import icon
from ...art.drawing.picture import NOTHING
from ...art.drawing.signs import MOST_ON_A_WHEEL, ball, card
from ...art.drawing.text import BODY, HINT, text
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play.common import small_wheel
from ...art.play.table import add_spinner_table, middle_y
from ...art.shell.menus import row
from .art import add_dice, has_dice
from .board import ChutesBoard


def add_chutes_table(pack: Pack, kit: Kit, board: ChutesBoard) -> None:
    add_spinner_table(pack, kit, 1 if has_dice(board) else board.spinner)
    add_dice(pack, board, kit.middle, middle_y(kit) + 4, 104)
    y = kit.layout.table_strip_y
    again = replace(HINT, on=NIGHT)
    pack["again"] = text(kit.words("chutes.again"), again, kit.middle + 12, y, 70)
    pack.put(rules=board.rules, total_at=[kit.middle - 44, y])
    highest = min(board.spinner, MOST_ON_A_WHEEL)  # of the spin for first player
    pack["row_spin_off"] = row(kit, icon("spinner"), kit.words("chutes.spin_off"))
    y = kit.layout.starter_y - 6
    pack["spin_off"] = (
        kit.page() + kit.title("chutes.highest_starts") + kit.hints(("B", "back"), ("A", "spin"))
    )
    pack["scores"] = (NOTHING, *(ball(n + 1).at(0, -52) for n in range(highest)))
    pack["starts"] = (
        card()
        + icon("new", 1.45).at(0, -14)
        + text(kit.words("chutes.you_start"), BODY, 0, 22, 120)
    )
    pack.put(
        spin_off_portrait_at=[kit.middle - 68, y],
        spin_off_wheel=small_wheel(pack, kit, [kit.middle + 46, y], highest),
        spin_off_prompt_at=[kit.middle + 100, y + 32],
    )
