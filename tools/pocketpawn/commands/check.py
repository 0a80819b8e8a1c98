"""`pocketpawn check`."""

import json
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
        for photo in board.photos():
            photo.square.load()  # which finds damage past the header
        say(f'{file}: a good board for {board.title}, called "{board.name}". {board.summary()}')
        if rules := board.house():
            say(f"Rules: {', '.join(f'{key} = {json.dumps(rules[key])}' for key in rules)}.")
        for doubt in GAMES[board.game].doubts(board):
            warn(f"Warning: {doubt}")
