"""The table mode of Chutes and Ladders, and its spin for first player."""

from ...art.drawing.icons import icon
from ...art.drawing.picture import NOTHING
from ...art.drawing.signs import ball, card
from ...art.drawing.text import BODY, text
from ...art.kit import Kit
from ...art.pack import Pack
from ...art.play.common import small_wheel
from ...art.play.table import add_spinner_table
from ...art.shell.menus import row
from .board import ChutesBoard


def add_chutes_table(pack: Pack, kit: Kit, board: ChutesBoard) -> None:
    add_spinner_table(pack, kit, board.spinner)
    pack["row_spin_off"] = row(kit, icon("spinner"), kit.words("chutes.spin_off"))
    y = kit.layout.starter_y - 6
    pack["spin_off"] = (
        kit.page() + kit.title("chutes.highest_starts") + kit.hints(("B", "back"), ("A", "spin"))
    )
    pack["scores"] = (NOTHING, *(ball(n + 1).at(0, -52) for n in range(board.spinner)))
    pack["starts"] = (
        card()
        + icon("new", 1.45).at(0, -14)
        + text(kit.words("chutes.you_start"), BODY, 0, 22, 120)
    )
    pack.put(
        spin_off_portrait_at=[kit.middle - 68, y],
        spin_off_wheel=small_wheel(pack, kit, [kit.middle + 46, y], board.spinner),
        spin_off_prompt_at=[kit.middle + 100, y + 32],
    )
