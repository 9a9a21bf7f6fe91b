"""Numbers and keys as a model file writes them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from numeric.arithmetic import Array, is_exact
from numeric.errors import InputError


def read_numbers(values: Any, name: str) -> Any:
    if isinstance(values, list | tuple):
        return [read_numbers(value, name) for value in values]
    return Fraction(values) if isinstance(values, str) else values


def written(values: Array) -> Any:
    """Nested lists for JSON: exact numbers as "p/q" strings, floats as they are."""
    return (values.astype(str) if is_exact(values) else values).tolist()


def check_keys(entry: Mapping[str, Any], required: Sequence[str], optional: Sequence[str]) -> None:
    known = [*required, *optional]
    for key in entry:
        if key not in known:
            from difflib import get_close_matches

            near = get_close_matches(str(key).lower()[:40], known, n=1)
            advice = f'did you mean "{near[0]}"?' if near else f"the keys are {', '.join(known)}"
            raise InputError(f"unknown key {key!r:.40}; {advice}")
    for key in required:
        if entry.get(key) is None:
            raise InputError(f'the key "{key}" is missing')
