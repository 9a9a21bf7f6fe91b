"""Notices a file of claims that rebinds something of the project's, which no source shows."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from verify.proving.user_code import is_ours, is_users

_patched: list[str] = []


def any_patches() -> bool:
    return bool(_patched)


@contextmanager
def watching() -> Iterator[None]:
    before = _bindings()
    try:
        yield
    finally:
        after = _bindings()
        _patched.extend(
            name for name, old in before.items() if after.get(name, _patched) is not old
        )
        new = (name for name in after.keys() - before.keys() if not name.endswith("__"))
        _patched.extend(name for name in new if _is_users_function(after[name]))


def _is_users_function(value: object) -> bool:
    return is_users(getattr(getattr(value, "__code__", None), "co_filename", "<none>"))


def _bindings() -> dict[str, object]:
    """Of each loaded module of ours: its globals, and what is in its classes and its tables."""
    found: dict[str, object] = {}
    for module in [each for name, each in list(sys.modules.items()) if is_ours(name)]:
        for name, value in vars(module).copy().items():
            found[address := f"{module.__name__}.{name}"] = value
            if isinstance(value, type) and value.__module__ == module.__name__:
                found |= {f"{address}.{key}": each for key, each in vars(value).items()}
            elif isinstance(value, dict) and name.isupper():
                found |= {f"{address}[{id(key)}]": each for key, each in value.items()}
    return found
