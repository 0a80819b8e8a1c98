"""Writes the names in each pack of art as classes, for the type checker. `make lint` runs it.

python tools/name_stubs.py FOLDER
"""

import sys
from pathlib import Path

from pocketpawn import boards
from pocketpawn.art import words
from pocketpawn.build.packs import make_packs
from pocketpawn.hardware import devices


def _type_of(value: object) -> str:
    if isinstance(value, list):
        items = [item for item in value if item != []] or value  # an empty list says nothing
        return f"list[{' | '.join(sorted(set(map(_type_of, items)))) or 'int'}]"
    return type(value).__name__


def stubs() -> str:
    """The pack "some_game" is SomeGameArt. Its bases are its sections, and CommonArt."""
    chosen = boards.choose()
    rules = {game: type(board.new_game()).__module__ for game, board in chosen.items()}
    packs = make_packs(devices.load(), chosen, words.load())
    classes = {}
    for name, pack in packs.items():
        types = {key: _type_of(value) for key, value in pack.index.items()}
        types |= dict.fromkeys(pack.blobs, "int")
        if "rules" in types:
            types["rules"] = f"{rules[name.removesuffix('_table')]}.Rules"
        sections = [*pack.sections.items(), (name.title().replace("_", "") + "Art", list(types))]
        for number, (title, keys) in enumerate(sections):
            inner = [other for other, theirs in sections[:number] if set(theirs) <= set(keys)]
            bases = ", ".join([*reversed(inner), "CommonArt"]) * (name != "common")
            classes[title] = [
                f"class {title}({bases}):",
                *(f"    {key}: {types[key]}" for key in keys),
            ]
    head = ["from typing import Literal", *(f"import {module}" for module in rules.values())]
    body = (line for lines in classes.values() for line in lines)
    return "\n".join([*head, f"PackName = Literal{list(packs)}", *body, ""])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    Path(sys.argv[1], "pocketpawn_names.pyi").write_text(stubs())
