"""The table mode of Chutes and Ladders, and its spin for first player."""

from ...art.drawing.icons import icon
from ...art.drawing.signs import card
from ...art.drawing.text import BODY, text
from ...art.kit import Kit
from ...art.pack import Pack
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
    pack["starts"] = (
        card()
        + icon("new", 1.45).at(0, -14)
        + text(kit.words("chutes.you_start"), BODY, 0, 22, 120)
    )
    pack.put(
        spin_off_portrait_at=[kit.middle - 68, y],
        spin_off_wheel_at=[kit.middle + 46, y],
        spin_off_prompt_at=[kit.middle + 100, y + 32],
    )
