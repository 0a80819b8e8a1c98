"""Moves every module to the top of its package: a folder costs 8 KB of flash, and some heap.

`engine/art.py` becomes `engine_art.py`. Lines keep their numbers.
"""

import ast
import re
from collections.abc import Collection

from ..errors import Problem
from .shrink import origin


def flat_path(path: str) -> str:
    package, _, rest = path.partition("/")
    return f"{package}/{rest.replace('/', '_')}"


def flatten(sources: dict[str, str]) -> dict[str, str]:
    """Modules by their paths as they were, with imports that suit their flat ones."""
    if len(set(map(flat_path, sources))) < len(sources):
        raise Problem("Two modules would have one name on the handheld. Rename one of them.")
    return {
        path: with_flat_paths(_with_flat_imports(path, source, sources), sources)
        for path, source in sources.items()
    }


def with_flat_paths(text: str, paths: Collection[str]) -> str:
    """Change each string that is the dotted path of a module, as a screen's name is."""
    flat = {_dotted(path): _dotted(flat_path(path)) for path in paths}
    return re.sub(r"""(?<=["'])[\w.]+(?=["'])""", lambda name: flat.get(name[0], name[0]), text)


def _dotted(path: str) -> str:
    return path.removesuffix(".py").replace("/", ".")


def _with_flat_imports(path: str, source: str, paths: Collection[str]) -> str:
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and (node.level or origin(path, node) in paths):
            if origin(path, node) not in paths:
                raise Problem(
                    f"{path}, line {node.lineno}: import names from a module, not a module."
                )
            module = _dotted(flat_path(origin(path, node)))
            level = int(node.level > 0)
            flat = ast.ImportFrom(module.split(".", level)[-1], node.names, level)
            blanks = [""] * ((node.end_lineno or 0) - node.lineno)
            lines[node.lineno - 1 : node.end_lineno] = [
                " " * node.col_offset + ast.unparse(flat),
                *blanks,
            ]
    return "\n".join(lines)
