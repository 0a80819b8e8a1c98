"""The self-test's screen."""

from .colours import BLUE, GOLD, GREEN, INK, RED, WHITE
from .kit import HINTS, Kit
from .pack import Pack
from .pen import oval
from .picture import fill, group, sprite
from .text import HEADING, HINT, glyph, text


def add_self_test(pack: Pack, kit: Kit) -> None:
    width, height = kit.width, kit.height
    # All four edges show only if the panel's offsets are right.
    edges = fill(0, 0, width, 1, WHITE) + fill(0, height - 1, width, 1, WHITE)
    edges += fill(0, 0, 1, height, WHITE) + fill(width - 1, 0, 1, height, WHITE)
    third = (width - 12) // 3
    colours = group(
        fill(6 + third * n, 30, third, 30, colour)
        + text(name, HEADING, 6 + third * (n + 0.5), 45, third)
        for n, (name, colour) in enumerate((("Red", RED), ("Green", GREEN), ("Blue", BLUE)))
    )
    xs = [kit.middle + 44 * n - 66 for n in range(4)]
    keys = group(
        kit.key(key, 13).at(x, 86) for key, x in zip(("A", "B", "prev", "next"), xs, strict=True)
    )
    ring = sprite(lambda pen: pen.stroke(oval(0, 0, 17, 17), 4, GOLD), 22)
    pack["self_test"] = (
        kit.backdrop(INK)
        + kit.title("Self-test")
        + colours
        + keys
        + kit.hints(("B", "Hold: home"), ("A", "Hold: REPL"))
        + edges
    )
    pack["test_lamps"] = (ring.at(x, 86) for x in xs)
    pack["test_battery"] = (
        text(words, HINT, 8, 122, 110, "left") for words in ("No battery", "Battery mV")
    )
    pack["letters"] = (glyph(chr(code), HINT) for code in range(32, 127))
    pack["stopped"] = fill(1, height - HINTS, width - 2, HINTS - 1, INK) + text(
        "Stopped at the REPL", HINT, kit.middle, height - 12, width
    )
    pack.note(test_lines=[8, width - 16, 146, 172, 190], millivolts_at=[130, 122])
