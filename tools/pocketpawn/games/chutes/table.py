"""The table mode of Chutes and Ladders, and its spin for first player."""

from dataclasses import replace

from ...art.drawing.colours import NIGHT
from ...art.drawing.icons import icon
from ...art.drawing.picture import NOTHING
from ...art.drawing.signs import MOST_ON_A_WHEEL, ball, card
from ...art.drawing.text import BODY, HINT, text
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play.common import mid_screen, small_wheel
from ...art.play.table import add_spinner_table, middle_y, table_scale
from ...art.shell.menus import row
from .art import add_dice, has_dice
from .board import ChutesBoard


def add_chutes_table(pack: Pack, kit: Kit, board: ChutesBoard) -> None:
    add_spinner_table(pack, kit, 1 if has_dice(board) else board.spinner)
    add_dice(pack, board, kit.middle, middle_y(kit) + 4, 2 * round(52 * table_scale(kit)))
    y = kit.layout.table_strip_y
    again = replace(HINT, on=NIGHT)
    pack["again"] = text(kit.words("chutes.again"), again, kit.middle + 12, y, 70)
    pack.put(rules=board.rules)
    pack.place(total_at=[kit.middle - 44, y])
    highest = min(board.spinner, MOST_ON_A_WHEEL)  # of the spin for first player
    pack["row_spin_off"] = row(kit, icon("spinner"), kit.words("chutes.spin_off"))
    y = max(kit.layout.starter_y - 6, kit.layout.awning + round(55 * kit.layout.card))
    pack["spin_off"] = (
        kit.page() + kit.title("chutes.highest_starts") + kit.hints(("B", "back"), ("A", "spin"))
    )
    with mid_screen(pack, kit):
        pack["scores"] = (NOTHING, *(ball(n + 1).at(21, -8) for n in range(highest)))
    spot = [kit.middle + 46, y]
    words = text(kit.words("chutes.you_start"), BODY, 0, 22, 120)
    with pack.at(spot, scale=kit.layout.card):
        pack["starts"] = card() + icon("new", 1.45).at(0, -14) + words
    pack.put(spin_off_wheel=small_wheel(pack, kit, spot, highest))
    pack.place(
        spin_off_portrait_at=[kit.middle - 68, y], spin_off_prompt_at=[kit.middle + 100, y + 32]
    )
