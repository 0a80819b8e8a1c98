"""Makes every picture for one handheld and one set of boards."""

from collections import defaultdict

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
from ..art.words import Words
from ..games.board import Board
from ..games.registry import GAMES
from ..hardware.devices import Device


def make_packs(
    device: Device, boards: dict[str, Board], words: Words, lean: bool = False
) -> dict[str, Pack]:
    layout = LAYOUTS[device.width, device.height]
    kit = Kit(layout, words, device.button("prev"), device.button("next"), lean)
    common = Pack()
    add_common(common, kit)
    add_notices(common, kit)
    add_menus(common, kit, {game: GAMES[game].skills for game in boards})
    switches = {game: GAMES[game].switches(board) for game, board in boards.items()}
    add_switches(common, kit, {game: [each.key for each in switches[game]] for game in boards})
    add_help(common, kit, [GAMES[game].help(kit, board) for game, board in boards.items()])

    packs: dict[str, Pack] = defaultdict(lambda: Pack(common))
    covers = [GAMES[game].cover(kit, board) for game, board in boards.items()]
    add_home(packs["shell"], kit, covers, [board.title_in(words) for board in boards.values()])
    add_seating(packs["shell"], kit)
    add_who_starts(packs["shell"], kit)
    endings = [(plain_ending if lean else GAMES[game].ending)(kit, boards[game]) for game in boards]
    add_party(packs["party"], kit, endings)
    add_self_test(packs["selftest"], kit)
    for game, board in boards.items():
        GAMES[game].add_play_art(packs[game], kit, board)
        packs[game].put(rules=board.rules)
        GAMES[game].add_table_art(packs[f"{game}_table"], kit, board)
    return {**packs, "common": common}
