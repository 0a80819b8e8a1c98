"""Several files as one download. `page/parcel.js` opens it."""

import json
import zlib


def as_on_the_wire(path: str) -> str:
    """A letter for each byte, which is how the pages hold names that may not be UTF-8."""
    return path.encode().decode("latin-1")


def parcel(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each name and size, and then their contents, all deflated."""
    sizes = [[as_on_the_wire(path), len(content)] for path, content in files.items()]
    return zlib.compress(json.dumps(sizes).encode() + b"\n" + b"".join(files.values()), 9)
