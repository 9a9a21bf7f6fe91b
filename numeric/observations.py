"""Checking observations, and reading them a block at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from numeric.arithmetic import Array
from numeric.emissions import Categorical, Emission, Gaussian
from numeric.errors import InputError

Observations = Any
"""One sequence, as an array or a list of observations, or a list of such sequences."""

MAX_CELLS = 10**9
"""Numbers in one returned sample or table of posteriors: 8 GB."""

_BLOCK_CELLS = 2**15
_LEAST_BLOCK = 256


@dataclass(frozen=True)
class Block:
    """Consecutive observations, from one sequence or from several short ones."""

    values: Array
    """Finite, as float64."""
    last: Array
    """Whether each observation ends its sequence."""


def block_length(width: int) -> int:
    """How many observations to take at once, so that `width` numbers for each stay in cache."""
    return max(_BLOCK_CELLS // width, _LEAST_BLOCK)


def is_one_sequence(y: Observations, emission: Emission) -> bool:
    """Told by the depth of nesting. An array of numbers is always one sequence."""
    if not isinstance(y, list | tuple):
        return True
    depth, inner = 0, y
    while isinstance(inner, list | tuple) and inner:
        depth, inner = depth + 1, inner[0]
    return depth + np.ndim(inner) <= len(emission.shape) + 1 and not (y and _is_empty(y[0]))


def as_sequences(y: Observations, emission: Emission) -> list[Array]:
    """`y` as a list of arrays whose shape suits `emission`. An array is not copied."""
    if is_one_sequence(y, emission):
        return [_sequence(y, emission.shape, "the sequence")]
    return [_sequence(one, emission.shape, f"sequence {k}") for k, one in enumerate(y, 1)]


def blocks(sequences: Sequence[Array], emission: Emission, length: int) -> Iterator[Block]:
    """All the observations in order, `length` at a time, each checked against the family."""
    pieces: list[Array] = []
    ends: list[int] = []
    filled = 0
    for sequence in sequences:
        start = 0
        while start < len(sequence):
            pieces.append(sequence[start : start + length - filled])
            start += len(pieces[-1])
            filled += len(pieces[-1])
            if start == len(sequence):
                ends.append(filled - 1)
            if filled == length:
                yield _block(pieces, ends, sequences, emission)
                pieces, ends, filled = [], [], 0
    if pieces:
        yield _block(pieces, ends, sequences, emission)


def _block(
    pieces: list[Array], ends: list[int], sequences: Sequence[Array], emission: Emission
) -> Block:
    values = np.asarray(pieces[0] if len(pieces) == 1 else np.concatenate(pieces), dtype=float)
    if not _valid(values, emission).all():
        raise _first_invalid(sequences, emission)
    last = np.zeros(len(values), dtype=bool)
    last[ends] = True
    return Block(values, last)


def _valid(values: Array, emission: Emission) -> Array:
    if isinstance(emission, Gaussian):
        return np.asarray(np.isfinite(values))
    end = len(emission.probabilities) if isinstance(emission, Categorical) else np.inf
    return np.asarray((values >= 0) & (values < end) & (values == np.floor(values)))


def _first_invalid(sequences: Sequence[Array], emission: Emission) -> InputError:
    checked = (_valid(np.asarray(one, dtype=float), emission) for one in sequences)
    number, valid = next((k, valid) for k, valid in enumerate(checked) if not valid.all())
    index = np.unravel_index(valid.argmin(), valid.shape)
    if isinstance(emission, Categorical):
        wanted = f"one of the symbols 0 to {len(emission.probabilities) - 1}"
    else:
        wanted = "a finite number" if isinstance(emission, Gaussian) else "a count (0, 1, 2, ...)"
    place = f" of sequence {number + 1}" if len(sequences) > 1 else ""
    return InputError(
        f"observation {index[0] + 1}{place} is {sequences[number][index]}, which is not {wanted}"
    )


def _is_empty(sequence: object) -> bool:
    return np.shape(sequence)[:1] == (0,) if hasattr(sequence, "shape") else sequence in ([], ())


def _sequence(y: object, shape: tuple[int, ...], name: str) -> Array:
    if isinstance(y, np.ma.MaskedArray) and y.mask.any():
        raise InputError(f"{name} has masked values; split it into sequences at the gaps")
    try:
        array = np.asarray(y)
        if array.dtype == object:
            array = array.astype(float)
    except (TypeError, ValueError, OverflowError):
        raise InputError(
            f"{name} must hold only numbers, in observations of one length;"
            " give several sequences as a list"
        ) from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"{name} must hold real numbers, not {array.dtype.name}")
    if array.ndim and array.shape[1:] == shape:
        return array
    # A column of scalars is a sequence of them, and the other way round.
    if array.shape == (0,) or (array.ndim and {array.shape[1:], shape} == {(), (1,)}):
        return array.reshape(len(array), *shape)
    each = f"a vector of length {shape[0]}" if shape else "one number"
    raise InputError(
        f"{name} has shape {array.shape}, but it must list observations that are each {each};"
        " give several sequences as a list"
    )
