"""Where something is on its way, in whole numbers."""

WHOLE = 256  # a beat's progress runs from 0 to this


def between(start: int, end: int, progress: int) -> int:
    return start + ((end - start) * progress >> 8)


def arc(height: int, progress: int) -> int:
    """How high a hop is, on its way."""
    return height * progress * (WHOLE - progress) >> 14


def bounce(height: int, progress: int) -> int:
    """A hop, a smaller one, and a rest."""
    hop = 3 * progress >> 8
    return arc(height >> 1 + hop, 3 * progress % WHOLE) if hop < 2 else 0
