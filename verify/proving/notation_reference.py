"""Lists what `verify.claims.notation` offers to an author, from the modules themselves."""

import ast
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import ModuleType
from typing import NamedTuple

from verify.language.builders import Notion, index, variable
from verify.language.latex import latex
from verify.language.operators import SCALAR, Dim, Operator, ShapeError
from verify.language.terms import Formula, Index, Node, Term
from verify.results.plain_math import plain

_PACKAGE = "verify.claims.notation"
_LENGTHS = ("1", "n−2", "n−1", "n", "any")


class Entry(NamedTuple):
    """What to type, what kind of thing that is, and what it prints as or stands for."""

    name: str
    kind: str
    meaning: str


class Page(NamedTuple):
    module: str
    subject: str
    entries: list[Entry]


def pages() -> Iterator[Page]:
    for found in pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__):
        module = importlib.import_module(f"{_PACKAGE}.{found.name}")
        entries = [
            each for name in _own_names(module) for each in _entries(name, vars(module)[name])
        ]
        yield Page(module.__name__, _first_paragraph(module), entries)


def _own_names(module: ModuleType) -> list[str]:
    imports = (
        n for n in ast.parse(inspect.getsource(module)).body if isinstance(n, ast.ImportFrom)
    )
    imported = {alias.asname or alias.name for node in imports for alias in node.names}
    return [name for name in vars(module) if name not in imported and not name.startswith("_")]


def _entries(name: str, value: object) -> Iterator[Entry]:
    if isinstance(value, Node):
        yield Entry(name, _kind(value), _meaning(value))
    elif isinstance(value, Notion):
        kind = "predicate" if value.kind is Formula else "function"
        yield Entry(f"{name}(…)", kind, plain(value.symbol.latex.replace("#", r"\#")))
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _entries(f"{name}[{key}]", each) if type(key) is int else ()
    elif isinstance(value, tuple) and value and all(isinstance(each, Node) for each in value):
        yield Entry(name, "tuple", "; ".join(plain(latex(each)) for each in value))
    elif inspect.isfunction(value):
        signature = inspect.signature(value)
        if signature.return_annotation in (Term, Formula):
            call = f"{name}({', '.join(signature.parameters)})"
            kind = "function" if signature.return_annotation is Term else "predicate"
            yield Entry(call, kind, _at_its_parameters(value) or _first_paragraph(value))


def _meaning(node: Node) -> str:
    parts = [node, node.body] if node.op is Operator.NAMED else [node]
    return " := ".join(plain(latex(each)) for each in parts)


def _at_its_parameters(function: Callable[..., Node]) -> str:
    """What it builds from numbers, matrices or states that are named after its parameters."""
    parameters = inspect.signature(function).parameters.values()
    needed = [each for each in parameters if each.default is each.empty]
    if all(each.annotation in (Term, Index) for each in needed):
        for shape in SCALAR, (Dim.STATES, Dim.STATES), (Dim.MERGED, Dim.ONE), (Dim.STATES, Dim.ONE):
            arguments = (
                variable(p.name, rf"\mathrm{{{p.name}}}", *shape)
                if p.annotation is Term
                else index(p.name, Dim.MERGED)
                for p in needed
            )
            with suppress(ShapeError):
                return _meaning(function(*arguments))
    return ""


def _kind(node: Node) -> str:
    if isinstance(node, Index):
        return f"state in [{_LENGTHS[node.dim]}]"
    if not isinstance(node, Term):
        return "statement"
    return "number" if node.shape == SCALAR else " × ".join(_LENGTHS[dim] for dim in node.shape)


def _first_paragraph(documented: object) -> str:
    return " ".join((inspect.getdoc(documented) or "").partition("\n\n")[0].split())
