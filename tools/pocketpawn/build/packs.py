"""Makes every picture for one handheld and one set of boards."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..art.drawing.look import Look
from ..art.kit import Kit
from ..art.layout import LAYOUTS
from ..art.pack import Pack
from ..art.play.common import add_common
from ..art.shell.help import add_help
from ..art.shell.home import add_home
from ..art.shell.menus import add_menus, add_switches
from ..art.shell.notices import add_notices
from ..art.shell.party import add_party, plain_ending
from ..art.shell.seating import add_seating, add_who_starts
from ..art.shell.selftest import add_self_test
from ..art.words import Word, Words
from ..errors import Problem
from ..games.board import Board
from ..games.registry import GAMES
from ..hardware.devices import Device

_Made = TypeVar("_Made")


def make_packs(
    device: Device, boards: dict[str, Board], words: Words, lean: bool = False
) -> dict[str, Pack]:
    layout = LAYOUTS[device.width, device.height]
    kit = Kit(layout, words, device.button("prev"), device.button("next"), lean)
    look = look_for(kit, boards)
    packs = fill_packs(kit, boards, look)
    screen = f"a screen of {device.width}x{device.height}"
    if look.overflows:
        names = ", ".join(dict.fromkeys(map(name_of, look.overflows)))
        raise Problem(f"{words.path}: too long for {screen}: {names}. Use shorter words.")
    if leaving := [name for pack in packs.values() for name in pack.off_screen]:
        raise Problem(f"These pictures would leave {screen}: {'; '.join(leaving)}.")
    return packs


def name_of(words: str) -> str:
    return f'{words.key} ("{words}")' if isinstance(words, Word) else f'"{words}"'


def look_for(kit: Kit, boards: dict[str, Board], only_words: bool = False) -> Look:
    fonts = (*kit.fonts, *(font for board in boards.values() for font in board.fonts))
    return Look(kit.layout.scale, kit.layout.type_scale, fonts, only_words)


def fill_packs(kit: Kit, boards: dict[str, Board], look: Look) -> dict[str, Pack]:
    common = Pack(look, kit.layout.pixels)
    add_common(common, kit)
    add_notices(common, kit)
    add_menus(common, kit, {game: GAMES[game].skills for game in boards})
    switches = {game: GAMES[game].switches(board) for game, board in boards.items()}
    add_switches(common, kit, {game: [each.key for each in switches[game]] for game in boards})
    add_help(common, kit, [GAMES[game].help(kit, board) for game, board in boards.items()])

    packs: dict[str, Pack] = defaultdict(lambda: Pack(look, kit.layout.pixels, common))
    covers = [partial(_of_board, GAMES[game].cover, board) for game, board in boards.items()]
    add_home(packs["shell"], kit, covers, [board.title_in(kit.words) for board in boards.values()])
    add_seating(packs["shell"], kit)
    add_who_starts(packs["shell"], kit)
    endings = [
        partial(_of_board, plain_ending if kit.lean else GAMES[game].ending, board)
        for game, board in boards.items()
    ]
    add_party(packs["party"], kit, endings)
    add_self_test(packs["selftest"], kit)
    for game, board in boards.items():
        GAMES[game].add_play_art(packs[game], kit, board)
        packs[game].put(rules=board.rules)
        GAMES[game].add_table_art(packs[f"{game}_table"], kit, board)
    return {**packs, "common": common}


def _of_board(make: Callable[[Kit, Board], _Made], board: Board, kit: Kit) -> _Made:
    return make(kit, board)
