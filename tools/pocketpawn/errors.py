"""The one error that the command prints plainly, without a traceback."""

from importlib.util import find_spec

from .messages import printable

_EXTRAS = {"emulator": "rp2040py", "plot": "matplotlib", "uf2": "littlefs"}


class Problem(Exception):
    """Something that the user can mend. The message names the cause and the next step."""

    def __str__(self) -> str:
        return printable(super().__str__())


def how_to_add(extra: str) -> str:
    """With those that are there already, which a new install would otherwise drop."""
    extras = ",".join(
        name for name, module in _EXTRAS.items() if name == extra or find_spec(module)
    )
    return f'In the Pocket Pawn folder, run: uv tool install --reinstall ".[{extras}]"'
