"""Gives the `_private` names two letters each, and reuses them from class to class.

A runtime keeps every name that it has ever read, in tables that double in size. A name gets the
same letters everywhere, and never those of another name in its module or in a base class's.
"""

import ast
import io
import re
import string
import tokenize
from itertools import count, product

_PRIVATE = re.compile(r"_[a-z]\w*")


def short_names(sources: dict[str, str]) -> dict[str, str]:
    trees = [ast.parse(source) for source in sources.values()]
    families = [_family(tree, trees) for tree in trees]
    short: dict[str, str] = {}
    for name in sorted(set().union(*families)):
        taken = {short.get(other) for family in families if name in family for other in family}
        spellings = (
            "_" + "".join(letters)
            for length in count(1)
            for letters in product(string.ascii_lowercase, repeat=length)
        )
        short[name] = next(spelling for spelling in spellings if spelling not in taken)
    return short


def rename(source: str, short: dict[str, str]) -> str:
    """Names only: not strings or comments."""
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)


def _family(tree: ast.Module, trees: list[ast.Module]) -> set[str]:
    """The private names that a module defines, and those that its classes may inherit."""
    names = {name for name in map(_defined, ast.walk(tree)) if _PRIVATE.fullmatch(name)}
    bases = {ast.unparse(base) for node in _classes(tree) for base in node.bases}
    bases -= {node.name for node in _classes(tree)}
    for other in trees:
        if any(node.name in bases for node in _classes(other)):
            names |= _family(other, trees)
    return names


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [node for node in tree.body if isinstance(node, ast.ClassDef)]


def _defined(node: ast.AST) -> str:
    match node:
        case ast.FunctionDef(name) | ast.arg(name):
            return name
        case ast.Attribute(_, name, ast.Store()) | ast.Name(name, ast.Store()):
            return name
    return ""
