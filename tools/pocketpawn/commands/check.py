"""`pocketpawn check`."""

from pathlib import Path
from typing import Annotated

import typer

from ..messages import say, warn


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A board file or a device file.")],
) -> None:
    """Check a board or device file of your own, and say what it holds."""
    from .. import boards
    from ..errors import Problem
    from ..form import Form
    from ..games.registry import GAMES
    from ..hardware import devices
    from ..hardware.doubts import about_panel, doubts

    form = Form.read(file)
    if not len(form):
        raise Problem(f"{file}: is empty. Start from a copy: see `boards` and `devices`.")
    if "game" not in form and {"screen", "buttons"} & set(form):
        device = devices.read(form)
        say(f"{file}: a good device file. {device.summary()}\n{about_panel(device)}")
        for doubt in doubts(device):
            warn(f"Warning: {doubt}")
    else:
        board = boards.read(form)
        say(f'{file}: a good board for {board.title}, called "{board.name}". {board.summary()}')
        for doubt in GAMES[board.game].doubts(board):
            warn(f"Warning: {doubt}")
