"""Records whose samples are symbols: words such as "open", or a few values."""

from collections.abc import Sequence
from math import nan

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.errors import InputError
from numeric.observations import Observations

Symbols = tuple[float, ...] | tuple[str, ...]
"""What the symbols 0, 1, … of a categorical model stand for."""


def numbered_words(y: Observations) -> tuple[Observations, tuple[str, ...]]:
    """`y` with each word replaced by its alphabetical rank, and the words. Numbers pass through."""
    several = isinstance(y, list | tuple) and len(y) > 0 and np.iterable(y[0])
    given = y if several and not isinstance(y[0], str) else [y]
    found = list(map(_words, given))
    if not any(found):
        return y, ()
    words = tuple(sorted(set().union(*found)))
    return [symbol_numbers(words, one) for one in given], words


def symbol_numbers(symbols: Symbols, sequence: Array) -> Array:
    """The index of each sample among `symbols`, with NaN where it is missing."""
    if not isinstance(symbols[0], str):
        return np.interp(sequence, symbols, np.arange(len(symbols)))
    numbers: dict[object, float] = {None: nan, "": nan} | {w: k for k, w in enumerate(symbols)}
    try:
        return np.array([numbers[one] if one == one else nan for one in _samples(sequence)], float)
    except (KeyError, TypeError, ValueError):
        raise InputError(
            f"some samples are words, such as {symbols[0]!r:.40}, and some are not; write all of"
            " them in one way, with None or NaN for a missing one"
        ) from None


def _samples(sequence: object) -> Sequence[object]:
    if isinstance(sequence, list | tuple):
        return sequence
    samples: list[object] = np.atleast_1d(np.asarray(sequence, dtype=object)).tolist()
    return samples


def _words(sequence: object) -> set[str]:
    """Empty if every text is a number. Such a record is refused, or read, as one of numbers."""
    if getattr(getattr(sequence, "dtype", None), "kind", "O") not in "OUT":
        return set()
    texts = {str(one) for one in _samples(sequence) if isinstance(one, str) and one}
    return set() if all(map(_is_number, texts)) else texts


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True
