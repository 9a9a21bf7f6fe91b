"""A wrong answer as one line of text, which rounding on another machine does not change."""

import math
import re

import numpy as np

from verify.conformance.checks.attempt import Attempt
from verify.conformance.operations import Floats, Operation
from verify.conformance.results import Precision

ANY = "*"
"""Stands for every wrong answer to a case."""

_MOST_IN_FULL = 16
_CHECKSUMS = 8
_GOLDEN_RATIO = (1 + 5**0.5) / 2
# Shares of the number itself, and of the largest beside it: a zero is often rounding error.
_TOLERANCES: dict[Precision, tuple[float, float]] = {
    "float64": (1e-6, 1e-12),
    "float32": (1e-4, 1e-6),
}


def fingerprint(operation: Operation, attempt: Attempt) -> str:
    """The numbers of each result or, if there are none, the kind of error."""
    if attempt.verdict == "declined":
        return "declined"
    if not attempt.answers:
        # What follows the opening words holds line numbers, paths and addresses.
        opening = re.split(r"[:(,;\n]", attempt.message, maxsplit=1)[0]
        return f"no answer: {re.sub(r'[0-9][0-9.]*', '#', opening)[:60]}".strip()
    parts = {
        field.name: _listed(np.concatenate([each[field.name].ravel() for each in attempt.answers]))
        for field in operation.results
    }
    return parts.get("value", "; ".join(f"{name}: {text}" for name, text in parts.items()))


def _listed(numbers: Floats) -> str:
    if numbers.size <= _MOST_IN_FULL:
        return " ".join(f"{number:z.9g}" for number in numbers.tolist())
    finite = np.isfinite(numbers)
    # Unequal weights show a change of order, and one that keeps the sum.
    weights = (np.arange(1, numbers.size + 1) * _GOLDEN_RATIO % 1 + 0.5) / (2 * numbers.size)
    blocks = np.array_split(np.where(finite, numbers, 0) * weights, _CHECKSUMS)
    others, counts = np.unique(numbers[~finite], return_counts=True)
    census = "".join(f",{count}×{other}" for other, count in zip(others, counts, strict=True))
    return f"checksums({numbers.size}{census}) {_listed(np.array(list(map(np.sum, blocks))))}"


def matches(pinned: str, got: str, precision: Precision) -> bool:
    """Whether the words are the same, and the numbers the same but for rounding."""
    if pinned == ANY:
        return True
    old, new = ([list(map(_read, part.split())) for part in t.split(";")] for t in (pinned, got))
    relative, absolute = _TOLERANCES[precision]

    def close(before: list[float | str], after: list[float | str]) -> bool:
        floor = absolute * max((abs(x) for x in before if isinstance(x, float)), default=0)
        return all(
            math.isclose(x, y, rel_tol=relative, abs_tol=floor)
            if isinstance(x, float) and isinstance(y, float)
            else x == y
            for x, y in zip(before, after, strict=True)
        )

    return list(map(len, old)) == list(map(len, new)) and all(map(close, old, new))


def _read(word: str) -> float | str:
    """Only a finite number becomes one."""
    try:
        return number if math.isfinite(number := float(word)) else word
    except ValueError:
        return word
