"""The one error that the command prints plainly, without a traceback."""


class Problem(Exception):
    """Something that the user can mend. The message names the cause and the next step."""


def how_to_add(extra: str) -> str:
    return f'In the Pocket Pawn folder, run: uv tool install --reinstall ".[{extra}]"'
