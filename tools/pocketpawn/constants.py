"""Writes named integer constants into the code that uses them.

This is what MicroPython's const() does, but across modules and with source that CPython runs as it
is. On the chip each name would cost heap, and a look-up at every use. Lines keep their numbers, so
a traceback from the handheld points at the source.
"""

import ast
import posixpath
from contextlib import suppress

_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


def inline(sources: dict[str, str]) -> dict[str, str]:
    """Modules by their path, without their constants or their TYPE_CHECKING blocks."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    found: dict[str, dict[str, int]] = {}

    def constants(path: str) -> dict[str, int]:
        if path not in found:
            known = found[path] = {}
            for node in trees[path].body:
                if isinstance(node, ast.ImportFrom) and _origin(path, node) in trees:
                    theirs = constants(_origin(path, node))
                    known |= {
                        name.name: theirs[name.name] for name in node.names if name.name in theirs
                    }
                elif isinstance(node, ast.Assign):
                    known |= _defined(node, known)
        return found[path]

    return {path: _rewrite(sources[path], trees[path], constants(path)) for path in sources}


def _origin(path: str, node: ast.ImportFrom) -> str:
    folder = posixpath.join(path, *[".."] * node.level) if node.level else ""
    return posixpath.normpath(posixpath.join(folder, *(node.module or "").split("."))) + ".py"


def _defined(node: ast.Assign, known: dict[str, int]) -> dict[str, int]:
    name = ast.unparse(node.targets[0])
    if name.isupper() and all(isinstance(part, _ARITHMETIC) for part in ast.walk(node.value)):
        with suppress(NameError):
            value = eval(ast.unparse(node.value), {"__builtins__": {}}, known)
            if isinstance(value, int) and abs(value) < 1 << 30:  # a larger one is an object
                return {name: value}
    return {}


def _rewrite(source: str, tree: ast.Module, known: dict[str, int]) -> str:
    lines = source.encode().split(b"\n")  # ast counts columns in bytes
    for node in tree.body:
        rest = _what_is_left(node, known)
        if rest is not None:
            count = (node.end_lineno or 0) - node.lineno + 1
            lines[node.lineno - 1 : node.end_lineno] = [rest.encode()] + [b""] * (count - 1)
            continue
        uses = [part for part in ast.walk(node) if isinstance(part, ast.Name) and part.id in known]
        for use in sorted(uses, key=lambda use: -use.col_offset):
            line = lines[use.lineno - 1]
            value = f"({known[use.id]})".encode()
            lines[use.lineno - 1] = line[: use.col_offset] + value + line[use.end_col_offset :]
    return b"\n".join(lines).decode()


def _what_is_left(node: ast.stmt, known: dict[str, int]) -> str | None:
    """Of a statement that defines or imports constants. None for any other."""
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in known:
        return ""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return ""
    if isinstance(node, ast.ImportFrom):
        names = [name for name in node.names if name.name not in known]
        return ast.unparse(ast.ImportFrom(node.module, names, node.level)) if names else ""
    return None
