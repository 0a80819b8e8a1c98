"""Draws every picture for one handheld and one set of boards."""

from ..boards import Board
from ..boards.candy import CandyBoard
from ..boards.chutes import ChutesBoard
from ..boards.raisins import RaisinsBoard
from ..devices import Device
from .candy import add_candy
from .chutes import add_chutes
from .common import add_common
from .front import add_front, add_party
from .help import add_help
from .home import add_home
from .kit import Kit
from .menus import add_menus
from .pack import Pack
from .raisins import add_raisins
from .selftest import add_self_test
from .table import add_candy_table, add_chutes_table, add_raisins_table


def draw_packs(device: Device, boards: dict[str, Board]) -> dict[str, Pack]:
    candy, chutes, raisins = boards["candy"], boards["chutes"], boards["raisins"]
    assert isinstance(candy, CandyBoard)
    assert isinstance(chutes, ChutesBoard)
    assert isinstance(raisins, RaisinsBoard)
    kit = Kit(device)
    common = Pack()
    add_common(common, kit)
    add_menus(common, kit)
    add_help(common, kit, chutes)

    names = ("front", "selftest", *boards, *(f"table_{game}" for game in boards))
    packs = {name: Pack(len(common.pictures)) for name in names}
    add_home(packs["front"], kit)
    add_front(packs["front"], kit)
    add_party(packs["front"], kit)
    add_self_test(packs["selftest"], kit)
    add_candy(packs["candy"], kit, candy)
    add_chutes(packs["chutes"], kit, chutes)
    add_raisins(packs["raisins"], kit, raisins)
    add_candy_table(packs["table_candy"], kit, candy)
    add_chutes_table(packs["table_chutes"], kit, chutes)
    add_raisins_table(packs["table_raisins"], kit, raisins)
    return packs | {"common": common}
