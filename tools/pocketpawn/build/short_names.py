"""Gives two letters to each `_private` name, class and function, and reuses them where it can.

A runtime keeps every name that it has ever read, in tables that double in size. A name gets the
same letters everywhere, and never those of another name in its module or in a base class's.
"""

import ast
import builtins
import io
import re
import string
import tokenize
from itertools import count, product

from ..hardware.runtimes import RUNTIMES

_PRIVATE = re.compile(r"_[a-z]\w*")
# The starter imports these, and an error's last line names the other.
_KEPT = {"App", *(runtime.port for runtime in RUNTIMES.values()), "IllegalAction"}


def short_names(sources: dict[str, str]) -> dict[str, str]:
    trees = [ast.parse(source) for source in sources.values()]
    wanted = _can_be_renamed(trees) - {part for path in sources for part in re.split("[/.]", path)}
    families = [_family(tree, trees) & wanted for tree in trees]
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


def _can_be_renamed(trees: list[ast.Module]) -> set[str]:
    """Of the names at a module's top, none that is also spelt where it may mean something else."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    private = {name for name in map(_defined, nodes) if _PRIVATE.fullmatch(name)}
    tops = (node for tree in trees for node in tree.body)
    top = {_defined(node.targets[0] if isinstance(node, ast.Assign) else node) for node in tops}
    elsewhere = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    elsewhere |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    return private | (top - elsewhere - _KEPT - {"", *dir(builtins)})


def _family(tree: ast.Module, trees: list[ast.Module]) -> set[str]:
    """The names in a module, and those that its classes may inherit."""
    names = set(re.findall(r"\w+", ast.unparse(tree)))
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
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
            return name
        case ast.Attribute(_, name, ast.Store()) | ast.Name(name, ast.Store()):
            return name
    return ""
