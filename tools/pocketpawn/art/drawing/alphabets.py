"""The letters beyond English: made from our own by adding accents, or by a few more strokes."""

import unicodedata
from functools import cache
from typing import NamedTuple

from .letters import LETTERS
from .pen import lines_of


class Letter(NamedTuple):
    width: float
    path: str


def _own(letter: str, more: str = "") -> tuple[float, str]:
    return LETTERS[letter][0], f"{LETTERS[letter][1]} {more}"


# Each lies round x = 0. Those above are placed for a small letter with no ascender.
_ABOVE = {
    "\u0300": "M-1.2 -1 L0.6 0.5", "\u0301": "M1.2 -1 L-0.6 0.5", "\u0302": "M-1.8 0.5 L0 -1.2 1.8 0.5",
    "\u0303": "M-2.2 0.2 C-1 -2 1 1.4 2.2 -0.8", "\u0304": "M-2 0 L2 0", "\u0306": "M-1.8 -1 Q0 1.6 1.8 -1",
    "\u0307": "M0 0 L0 0.2", "\u0308": "M-1.7 0 L-1.7 0.2 M1.7 0 L1.7 0.2",
    "\u0309": "M-1 -1.4 Q2.4 -1.4 0 0.6", "\u030a": "O0 -0.6 1.3 1.3",
    "\u030b": "M-0.4 -1 L-1.6 0.5 M2.4 -1 L1.2 0.5", "\u030c": "M-1.8 -1.2 L0 0.5 1.8 -1.2",
}  # fmt: skip
_ELSEWHERE = {
    "\u031b": "M2.4 4 Q4.4 3.6 4.2 1.6", "\u0323": "M0 12.6 L0 12.8", "\u0326": "M0.2 12.2 L-0.4 13.4",
    "\u0327": "M0 10 L0 11.2 Q2.2 12.6 -0.8 13.2", "\u0328": "M2.2 10 Q0 13.4 3 12.8",
}  # fmt: skip
_MORE = {
    # Latin.
    "ı": (0, "M0 3.4 L0 10"), "ȷ": (1.6, "M1.6 3.4 L1.6 11 Q1.6 13 -0.4 13"),
    "ß": (5.6, "M0 10 L0 2.6 C0 -1 5 -0.8 4.8 2.2 Q4.6 4.4 2.6 4.6 C6.8 5 6.4 10.6 2.6 9.9"),
    "Ø": _own("O", "M0.4 10.4 L7.6 -0.4"), "ø": _own("o", "M0 10.6 L5.8 2.4"),
    "Ł": _own("L", "M-1.2 6.2 L2.6 3.6"), "ł": _own("l", "M-1.2 5.8 L1.6 3.8"),
    "Đ": _own("D", "M-1 5 L2.6 5"), "đ": _own("d", "M3.6 1.4 L6.8 1.4"),
    "Ħ": _own("H", "M-1 2 L7.2 2"), "ħ": _own("h", "M-1 1.4 L2.4 1.4"),
    "Æ": (10, "M0 10 L5 0 10 0 M5 0 L5 10 10 10 M5 4.9 L9.2 4.9 M1.6 7 L5 7"),
    "Œ": (10.4, "M10.4 0 L4.4 0 C-1.5 0 -1.5 10 4.4 10 L10.4 10 M5.6 0 L5.6 10 M5.6 4.9 L9.6 4.9"),
    "Þ": (6, "M0 0 L0 10 M0 2.2 L2.8 2.2 C7 2.2 7 7.6 2.8 7.6 L0 7.6"), "þ": _own("p", "M0 0 L0 3"),
    "ð": (5.8, "O2.9 6.8 2.9 3.2 M5.8 6.8 Q5.8 2 1.6 0 M1.8 2.4 L5.4 0.4"),
    "¡": (0, "M0 3 L0 3.2 M0 6.4 L0 13"),
    "¿": (5, "M5 11.4 C4 13.8 0 13.6 0 10.8 C0 8.6 2.6 8.6 2.6 6.4 M2.6 3.2 L2.6 3"),
    '"': (2.6, "M0 0 L0 2.4 M2.6 0 L2.6 2.4"), ";": _own(",", "M0.6 4 L0.6 4.2"),
    "=": (5, "M0 3.8 L5 3.8 M0 7.2 L5 7.2"), "·": (0, "M0 6 L0 6.2"),
    "#": (7, "M2.4 0 L1.4 10 M5.6 0 L4.6 10 M0.4 3.2 L7 3.2 M0 6.8 L6.6 6.8"),
    # Greek.
    "Γ": (5, "M0 10 L0 0 5 0"), "Δ": (8, "M0 10 L4 0 8 10 0 10"), "Θ": _own("O", "M2.6 5 L5.4 5"),
    "Λ": (7, "M0 10 L3.5 0 7 10"), "Ξ": (6, "M0 0 L6 0 M1 5 L5 5 M0 10 L6 10"),
    "Π": (6.2, "M0 10 L0 0 6.2 0 6.2 10"), "Σ": (5.8, "M5.8 0 L0 0 3.6 5 0 10 5.8 10"),
    "Φ": (9, "O4.5 5 4.5 3.2 M4.5 0 L4.5 10"), "Ψ": (8, "M0 0 C-0.6 9 8.6 9 8 0 M4 0 L4 10"),
    "Ω": (8, "M0 10 L2.6 10 2.6 8.6 C-2 6 0 0 4 0 C8 0 10 6 5.4 8.6 L5.4 10 8 10"),
    "α": (6.4, "M6 3 C4.6 13 0 10.6 0 6.5 C0 2.4 4.4 0 6.4 10"),
    "β": (5.4, "M0 13 L0 2.6 C0 -1 5 -0.8 4.8 2.2 Q4.6 4.4 2.4 4.6 C7.4 5 5.6 12.4 0 8.8"),
    "γ": (5.4, "M0 3 L2.7 10 2.7 13 M5.4 3 L2.7 10"), "δ": (5.8, "O2.9 6.8 2.9 3.2 M4.8 0 L1 0 Q1 2 4.4 4"),
    "ε": (4.6, "M4.4 3.6 C0 1.4 -1.4 6.4 2.8 6.4 C-1.8 6.4 0 11.8 4.6 9.4"),
    "ζ": (4.8, "M0.6 0 L4.8 0 C-1 5 -1.4 9.6 2.6 9.8 Q6 10 3.6 12.8"),
    "η": _own("n", "M5 10 L5 13"), "θ": (5.4, "O2.7 5 2.7 5 M0 5 L5.4 5"),
    "ι": (1.2, "M0 3 L0 8.4 Q0 10 1.3 10"), "λ": (5.6, "M0.6 0 Q2 0 2.6 2.6 L5.6 10 M2.8 3.4 L0 10"),
    "μ": _own("u", "M0 7 L0 13"), "ξ": (4.8, "M4.4 0 C-0.6 -0.6 -0.6 4.6 3.6 4.6 C-1 4.6 -1 9.8 2.6 9.8 Q6 10 3.6 12.8"),
    "π": (6.6, "M0 3 L6.6 3 M1.4 3 L1.4 10 M5 3 L5 8.6 Q5 10 6.4 10"),
    "ρ": (5.6, "M0 6.5 L0 13 O2.8 6.5 2.8 3.5"), "σ": (6.6, "O2.8 6.5 2.8 3.5 M2.8 3 L6.6 3"),
    "ς": (4.8, "M4.8 3.6 C0 1.4 -2 8.6 2.6 9.6 Q6 10.4 3 12.8"),
    "τ": (5, "M0 3 L5 3 M2.4 3 L2.4 8.4 Q2.4 10 4 10"), "υ": (5.2, "M0 3 L0 7 C0 12 7 10.6 4.8 3"),
    "φ": (8, "O4 6.5 4 3.5 M4 1 L4 13"), "χ": (5.4, "M0 3 L5.4 13 M5.4 3 L0 13"),
    "ψ": (7.4, "M0 3 C-0.8 12.4 8.2 12.4 7.4 3 M3.7 2 L3.7 13"),
    "ω": (8, "M1.2 3 C-2 10.6 4 12 4 6.4 C4 12 10 10.6 6.8 3"),
    # Cyrillic. Its small letters are mostly its capitals, made small.
    "Б": (6, "M5.2 0 L0 0 0 10 3 10 C7 10 7 4.2 3 4.2 L0 4.2"),
    "б": (5.8, "O2.9 6.8 2.9 3.2 M0 6.8 C0 0 2.6 1.4 5.2 0"), "Ґ": (5, "M0 10 L0 0 5 0 5 -1.8"),
    "Д": (8, "M0 12 L0 10 8 10 8 12 M1.2 10 Q2.8 6 2.8 0 L6.6 0 6.6 10"),
    "Є": _own("C", "M0 5 L4.6 5"), "Ж": (10, "M0 0 L3.4 5 0 10 M10 0 L6.6 5 10 10 M5 0 L5 10 M3.4 5 L6.6 5"),
    "З": _own("3"), "И": (6.4, "M0 0 L0 10 6.4 0 6.4 10"), "Л": (7, "M0 10 Q2.2 10 2.2 0 L7 0 7 10"),
    "У": (6.6, "M0 0 L3.6 6.6 M6.6 0 L3 8.6 Q2.4 10.2 0.6 10"),
    "Ц": (7.4, "M0 0 L0 10 7.4 10 7.4 12 M5.8 0 L5.8 10"), "Ч": (6, "M0 0 C-0.6 6.6 3 6.4 6 5.2 M6 0 L6 10"),
    "Ш": (9.4, "M0 0 L0 10 9.4 10 9.4 0 M4.7 0 L4.7 10"),
    "Щ": (10.6, "M0 0 L0 10 10.6 10 10.6 12 M4.5 0 L4.5 10 M9 0 L9 10"),
    "Ь": (5.8, "M0 0 L0 10 2.8 10 C6.8 10 6.8 4 2.8 4 L0 4"),
    "Ъ": (7.6, "M0 0 L2 0 2 10 4.6 10 C8.6 10 8.6 4 4.6 4 L2 4"),
    "Ы": (8.6, "M0 0 L0 10 2.4 10 C6.2 10 6.2 4 2.4 4 L0 4 M8.6 0 L8.6 10"),
    "Э": (7, "M0 1.4 C2.5 -1.3 7 0 7 5 C7 10 2.5 11.3 0 8.6 M2.4 5 L7 5"),
    "Ю": (10, "M0 0 L0 10 M0 5 L3 5 O6.5 5 3.5 5"),
    "Я": (6, "M6 10 L6 0 3.2 0 C-0.8 0 -0.8 5.6 3.2 5.6 L6 5.6 M3 5.6 L0 10"),
    "Џ": (6, "M0 0 L0 10 6 10 6 0 M3 10 L3 12.4"),
    "Љ": (11, "M0 10 Q2 10 2 0 L6 0 6 10 8 10 C12 10 12 4 8 4 L6 4"),
    "Њ": (10, "M0 0 L0 10 M0 4.4 L7 4.4 C11 4.4 11 10 7 10 L5 10 5 0"),
    "Ћ": (7.6, "M0 0 L6 0 M2.2 0 L2.2 10 M2.2 5 Q7.6 2.6 7.6 7 L7.6 10"),
    "Ђ": (7.6, "M0 0 L6 0 M2.2 0 L2.2 10 M2.2 5 C9 2 9 11 5 10.6"),
}  # fmt: skip
_ALIKE = dict(
    zip(
        "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧονκАВЕКМНОРСТХІЈЅГПФаеорсухіјѕфћÐ’‘ʼ“”„«»–—−",
        'ABEZHIKMNOPTYXovкABEKMHOPCTXIJSΓΠΦaeopcyxijsφħĐ\'\'\'"""""---',
        strict=True,
    )
)
_JOINED = {"æ": "ae", "œ": "oe", "…": "..."}
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}


def _moved(path: str, dx: float, dy: float, wide: float = 1, high: float = 1) -> str:
    lines = (
        [f"{dx + wide * x:.2f} {dy + high * y:.2f}" for x, y in line] for line in lines_of(path)
    )
    return " ".join(f"M{first} L{' '.join(rest)}" for first, *rest in lines)


@cache
def letter_for(letter: str) -> Letter | None:
    if found := LETTERS.get(letter) or _MORE.get(letter):
        return Letter(*found)
    if letter in _ALIKE:
        return letter_for(_ALIKE[letter])
    if letter in _JOINED:
        return _joined(_JOINED[letter])
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if base != letter:
        return _accented(base, accents)
    if "CYRILLIC SMALL" in unicodedata.name(letter, "") and (capital := letter_for(letter.upper())):
        return Letter(0.84 * capital.width, _moved(capital.path, 0, 3, 0.84, 0.7))
    return None


def _joined(letters: str) -> Letter:
    x, path, gap = 0.0, "", 0 if letters.isalpha() else 3
    for width, own in (LETTERS[letter] for letter in letters):
        path += f" {_moved(own, x, 0)}"
        x += width + gap
    return Letter(x - gap, path)


def _accented(base: str, accents: list[str]) -> Letter | None:
    is_covered = any(accent in _ABOVE for accent in accents)
    plain = letter_for(_DOTLESS.get(base, base) if is_covered else base)
    if not plain or not all(accent in _ABOVE or accent in _ELSEWHERE for accent in accents):
        return None
    width = max(plain.width, 1.6)
    path = _moved(plain.path, (width - plain.width) / 2, 0)
    top = min(y for line in lines_of(plain.path) for _, y in line)
    for accent in accents:
        if accent in _ABOVE:
            path += " " + _moved(_ABOVE[accent], width / 2, top - 2.9)
            top -= 2.8
        else:
            path += " " + _moved(_ELSEWHERE[accent], width / 2, 0)
    return Letter(width, path)
