"""Saying things that hold a user's own words, so that those stay words."""

import re
import shlex
import subprocess
import sys

# Control codes, bytes of a name that are no letters, and marks that reorder the rest of a line.
_UNPRINTABLE = re.compile(
    r"[\0-\t\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """With each of those spelt out, as in \\x1b."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def quoted(word: object) -> str:
    """As one word of a command for this computer's shell."""
    return (
        subprocess.list2cmdline([str(word)]) if sys.platform == "win32" else shlex.quote(str(word))
    )
