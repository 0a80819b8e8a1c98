"""The one error that the command prints plainly, without a traceback."""


class Problem(Exception):
    """Something that the user can mend. The message names the cause and the next step."""
