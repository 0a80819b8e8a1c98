"""Draws every picture for one handheld and one set of boards."""

from ..boards import Board
from ..boards.candy import CandyBoard
from ..boards.chutes import ChutesBoard
from ..boards.raisins import RaisinsBoard
from ..devices import Device
from .candy import add_candy
from .chutes import add_chutes
from .common import add_common
from .help import add_help
from .home import add_home
from .kit import Kit
from .menus import add_menus
from .pack import Pack
from .raisins import add_raisins
from .selftest import add_self_test
from .table import add_candy_table, add_raisins_table, add_table


def draw_packs(device: Device, boards: dict[str, Board]) -> dict[str, Pack]:
    candy, chutes, raisins = boards["candy"], boards["chutes"], boards["raisins"]
    assert isinstance(candy, CandyBoard)
    assert isinstance(chutes, ChutesBoard)
    assert isinstance(raisins, RaisinsBoard)
    kit = Kit(device)
    common = Pack()
    add_common(common, kit)
    add_menus(common, kit)
    add_home(common, kit)
    add_help(common, kit, chutes)
    add_table(common, kit)
    # The screen that settles who starts each game.
    common.note(openings=["first", "spin_off", "first"], spin_off_numbers=chutes.spinner)
    packs = {game: Pack(len(common.pictures)) for game in (*boards, "selftest")}
    add_candy(packs["candy"], kit, candy)
    add_chutes(packs["chutes"], kit, chutes)
    add_raisins(packs["raisins"], kit, raisins)
    add_candy_table(packs["candy"], kit, candy)
    add_raisins_table(packs["raisins"], kit, raisins)
    add_self_test(packs["selftest"], kit)
    return packs | {"common": common}
