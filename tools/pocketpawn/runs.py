"""Run-length coding of bitmaps, which halves the art. The ports' interface gives the format."""

import re
from functools import lru_cache

_RUN = re.compile(rb"(.)\1{2,128}", re.DOTALL)
_MOST_LITERALS = 128


def encode(pixels: bytes) -> bytes:
    coded = bytearray()

    def literals(start: int, end: int) -> None:
        for at in range(start, end, _MOST_LITERALS):
            some = pixels[at : min(end, at + _MOST_LITERALS)]
            coded.extend((len(some) - 1, *some))

    done = 0
    for run in _RUN.finditer(pixels):
        literals(done, run.start())
        coded.extend((len(run[0]) + 126, run[0][0]))
        done = run.end()
    literals(done, len(pixels))
    return bytes(coded)


@lru_cache(4096)
def decode(coded: bytes) -> bytes:
    pixels = bytearray()
    at = 0
    while at < len(coded):
        code = coded[at]
        size = code + 1 if code < _MOST_LITERALS else 1
        pixels += coded[at + 1 : at + 1 + size] * (1 if code < _MOST_LITERALS else code - 126)
        at += 1 + size
    return bytes(pixels)
