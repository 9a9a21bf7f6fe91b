"""Notices a file of claims that changes the project or a library, which no source of ours shows."""

import ast
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from verify.proving.user_code import is_ours, is_users

_patched: list[str] = []


def any_patches() -> bool:
    return bool(_patched)


@contextmanager
def watching(file: str) -> Iterator[None]:
    """While `file` is run."""
    before, loaded = _all_bindings(), set(sys.modules)
    sys.meta_path.insert(0, finder := _Imports(lambda module: before.update(_bindings(module))))
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        after = _all_bindings()
        _patched.extend(
            name for name, old in before.items() if after.get(name, _patched) is not old
        )
        new = (name for name in after.keys() - before.keys() if not name.endswith("__"))
        _patched.extend(name for name in new if _is_users_function(after[name]))
    imported = (getattr(sys.modules[name], "__file__", "") for name in sys.modules.keys() - loaded)
    sources = [each for each in (file, *imported) if str(each).endswith(".py") and is_users(each)]
    _patched.extend(each for each in sources if _sets_attribute(ast.parse(Path(each).read_bytes())))


class _Imports:
    """Reports each module of ours as its import ends, before the importer can change it."""

    def __init__(self, on_import: Callable[[ModuleType], None]) -> None:
        self._on_import = on_import

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path) if is_ours(name) else None
        if spec and spec.loader:
            execute = spec.loader.exec_module
            spec.loader.exec_module = lambda module: execute(module) or self._on_import(module)
        return spec or None


def _sets_attribute(node: ast.AST, own: frozenset[str] = frozenset()) -> bool:
    """As in ``flint.ctx.prec = 20``. A function may set those of its `own` variables."""
    if isinstance(node, ast.FunctionDef):
        inside = list(ast.walk(node))
        own |= {each.arg for each in inside if isinstance(each, ast.arg)}
        own |= {x.id for x in inside if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
    if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
        return not (isinstance(node.value, ast.Name) and node.value.id in own)
    return any(_sets_attribute(child, own) for child in ast.iter_child_nodes(node))


def _is_users_function(value: object) -> bool:
    return is_users(getattr(getattr(value, "__code__", None), "co_filename", "<none>"))


def _all_bindings() -> dict[str, object]:
    ours = [each for name, each in list(sys.modules.items()) if is_ours(name)]
    return {address: value for each in ours for address, value in _bindings(each).items()}


def _bindings(module: ModuleType) -> dict[str, object]:
    """Its globals, and what is in its classes and its tables."""
    found: dict[str, object] = {}
    for name, value in vars(module).copy().items():
        found[address := f"{module.__name__}.{name}"] = value
        if isinstance(value, type) and value.__module__ == module.__name__:
            found |= {f"{address}.{key}": each for key, each in vars(value).items()}
        elif isinstance(value, dict) and name.isupper():
            found |= {f"{address}[{id(key)}]": each for key, each in value.items()}
    return found
