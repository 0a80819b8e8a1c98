"""Takes out of the source the names that would cost heap on the chip and are not needed there.

Each named integer or string is written into the code that uses it, as MicroPython's const() does,
but across modules. Local variables become single letters, since a runtime keeps every name that
it has ever read. Lines keep their numbers, so a traceback from the handheld points at the source.
"""

import ast
import posixpath
import string
from contextlib import suppress
from typing import TypeGuard

from ..errors import Problem

_Constants = dict[str, int | str]

_ABSTRACT = "raise NotImplementedError"
_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


def shrink(sources: dict[str, str]) -> dict[str, str]:
    """Modules by their path, without constants, abstract methods or TYPE_CHECKING blocks."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    found: dict[str, _Constants] = {}

    def constants(path: str) -> _Constants:
        if path not in found:
            known = found[path] = {}
            for node in _run_on_the_chip(trees[path]):
                if isinstance(node, ast.ImportFrom) and origin(path, node) in trees:
                    theirs = constants(origin(path, node))
                    known |= {
                        name.asname or name.name: theirs[name.name]
                        for name in node.names
                        if name.name in theirs
                    }
                else:
                    known |= _defined(node, known)
        return found[path]

    calls = (node for tree in trees.values() for node in ast.walk(tree))
    keywords = {node.arg for node in calls if isinstance(node, ast.keyword) and node.arg}
    return {
        path: _rewrite(sources[path], trees[path], constants(path), keywords) for path in sources
    }


def origin(path: str, node: ast.ImportFrom) -> str:
    """The path of the module that this one imports from."""
    folder = posixpath.join(path, *[".."] * node.level) if node.level else ""
    return posixpath.normpath(posixpath.join(folder, *(node.module or "").split("."))) + ".py"


def _is_for_types(node: ast.stmt) -> TypeGuard[ast.If]:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def _run_on_the_chip(tree: ast.Module) -> list[ast.stmt]:
    return [part for node in tree.body for part in (node.orelse if _is_for_types(node) else [node])]


def _assignment(node: ast.stmt) -> tuple[str, ast.expr | None]:
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target), node.value
    return (
        (ast.unparse(node.targets[0]), node.value) if isinstance(node, ast.Assign) else ("", None)
    )


def _defined(node: ast.stmt, known: _Constants) -> _Constants:
    name, given = _assignment(node)
    if given and name.isupper() and all(isinstance(part, _ARITHMETIC) for part in ast.walk(given)):
        with suppress(NameError):
            value = eval(ast.unparse(given), {"__builtins__": {}}, known)
            is_small = isinstance(value, int) and abs(value) < 1 << 30  # a larger one is an object
            if is_small or isinstance(value, str):
                return {name: value}
    return {}


def _rewrite(source: str, tree: ast.Module, known: _Constants, keywords: set[str]) -> str:
    lines = source.encode().split(b"\n")  # ast counts columns in bytes
    for node in tree.body:
        rest = _what_is_left(node, known)
        if rest is not None:
            count = (node.end_lineno or 0) - node.lineno + 1
            lines[node.lineno - 1 : node.end_lineno] = [rest.encode()] + [b""] * (count - 1)
            continue
        changes = [(use, f"({known[_name(use)]!r})") for use in _uses(node) if _name(use) in known]
        for function in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(function, ast.FunctionDef) and _is_abstract(function):
                span = range(function.lineno, (function.end_lineno or 0) + 1)
                changes = [change for change in changes if change[0].lineno not in span]
                lines[span.start - 1 : span.stop - 1] = [b""] * len(span)
            elif isinstance(function, ast.FunctionDef) and "asm_" not in ast.unparse(function):
                letters = _letters(function, keywords)
                changes += [
                    (use, letters[_name(use)]) for use in _uses(function) if _name(use) in letters
                ]
        for use, text in sorted(changes, key=lambda change: -change[0].col_offset):
            line, end = lines[use.lineno - 1], use.col_offset + len(_name(use))
            lines[use.lineno - 1] = line[: use.col_offset] + text.encode() + line[end:]
    return b"\n".join(lines).decode()


def _is_abstract(function: ast.FunctionDef) -> bool:
    code = function.body[bool(ast.get_docstring(function)) :]
    return not function.decorator_list and list(map(ast.unparse, code)) == [_ABSTRACT]


def _what_is_left(node: ast.stmt, known: _Constants) -> str | None:
    """Of a statement that defines or imports constants. None for any other."""
    if _assignment(node)[0] in known:
        return ""
    if _is_for_types(node):
        if any(_assignment(part)[0] not in known for part in node.orelse):
            raise Problem(f"Line {node.lineno}: only constants may follow TYPE_CHECKING's else.")
        return ""
    if isinstance(node, ast.ImportFrom):
        names = [name for name in node.names if (name.asname or name.name) not in known]
        return ast.unparse(ast.ImportFrom(node.module, names, node.level)) if names else ""
    return None


def _uses(node: ast.AST) -> list[ast.Name | ast.arg]:
    return [part for part in ast.walk(node) if isinstance(part, ast.Name | ast.arg)]


def _name(use: ast.Name | ast.arg) -> str:
    return use.id if isinstance(use, ast.Name) else use.arg


def _letters(function: ast.FunctionDef, keywords: set[str]) -> dict[str, str]:
    """A letter for each local variable, but for those that some call passes by name."""
    uses = _uses(function)
    bound = (use for use in uses if isinstance(use, ast.arg) or isinstance(use.ctx, ast.Store))
    shared = (node for node in ast.walk(function) if isinstance(node, ast.Global | ast.Nonlocal))
    kept = keywords.union(*(node.names for node in shared))
    local = [name for name in dict.fromkeys(map(_name, bound)) if name not in kept]
    others = {_name(use) for use in uses} - set(local)
    free = (letter for letter in string.ascii_letters if letter not in others)
    return dict(zip(local, free, strict=False))
