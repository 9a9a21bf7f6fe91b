"""Checking observations, and reading them a block at a time."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple, TypeGuard

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.emissions import Categorical, Emission, Gaussian, first_component
from numeric.errors import InputError

Observations = Any
"""One sequence, as an array or a list of observations, or a list of such sequences."""

MAX_CELLS = 10**9
"""Numbers in one returned sample or table of posteriors: 8 GB."""

# Not powers of two, or the rows of a table would compete for the same few places in the cache.
_BLOCK_CELLS = 33_000
_LEAST_BLOCK = 264
_NOTHING = np.empty(0)
_LAYOUT = attrgetter("ndim", "dtype")


class Block(NamedTuple):
    """Consecutive observations, from one sequence or from several short ones."""

    start: int
    """How many observations come before it."""
    values: Array
    """As float64, each one possible in the family."""
    last: Array
    """Whether each observation ends its sequence."""
    missing: Array | None = None
    """The positions that hold no observation, if any. Their `values` are stand-ins."""

    @property
    def series(self) -> Array:
        """A row for each coordinate, in the one layout that the loops are compiled for."""
        rows = self.values.reshape(len(self.values), -1).T
        return rows if rows.flags.carray else rows.copy()


class Sequences:
    """One sequence or several, whose shape suits `emission`. An array is not copied.

    With `keep`, blocks are converted and checked once, for a caller that makes many passes. With
    `gaps`, NaN among scalars is a missing sample, which keeps its place and adds no evidence.
    """

    def __init__(
        self, y: Observations, emission: Emission, keep: bool = False, gaps: bool = False
    ) -> None:
        self.space, self.gaps = _space(emission), gaps and not emission.shape
        shape = self.space.shape
        if _is_one_sequence(y, shape):
            self.arrays = [_sequence(y, shape, "the sequence")]
        elif not shape and _are_flat_arrays(y):
            self.arrays = list(y)
        else:
            self.arrays = [_sequence(one, shape, f"sequence {k}") for k, one in enumerate(y, 1)]
        self.length = sum(map(len, self.arrays))
        self._kept: dict[int, list[Block]] | None = {} if keep else None

    def blocks(self, length: int) -> Iterable[Block]:
        """All the observations in order, `length` at a time."""
        if self._kept is None:
            return self._read(length)
        if length not in self._kept:
            self._kept[length] = list(self._read(length))
        return self._kept[length]

    def _read(self, length: int) -> Iterator[Block]:
        pieces: list[Array] = []
        done = filled = 0
        for sequence in self.arrays:
            while rest := len(sequence):
                if not filled:
                    last = np.zeros(room := min(length, self.length - done), bool)
                if rest <= room - filled:
                    pieces.append(sequence)
                    filled, sequence = filled + rest, _NOTHING
                    last[filled - 1] = True
                else:
                    pieces.append(sequence[: room - filled])
                    filled, sequence = room, sequence[room - filled :]
                if filled == room:
                    yield self._block(done, pieces, last)
                    pieces, done, filled = [], done + room, 0

    def _block(self, start: int, pieces: list[Array], last: Array) -> Block:
        joined = pieces[0] if len(pieces) == 1 else np.concatenate(pieces)
        values, missing = np.asarray(joined, float), None
        if self.gaps and (absent := np.isnan(values)).any():
            values, missing = np.where(absent, 0.0, values), np.flatnonzero(absent)
        # The extremes vouch for the rest. A NaN is taken for both.
        low, high = values.item(values.argmin()), values.item(values.argmax())
        whole = self.space.symbols is not None and joined.dtype.kind == "f"
        if whole or not (self.space.spans(low) and self.space.spans(high)):
            valid = self.space.spans(values) & (values == np.floor(values) if whole else True)
            if not valid.all():
                index = np.unravel_index(valid.argmin(), valid.shape)
                raise self._invalid(start + int(index[0]), float(values[index]))
        return Block(start, values, last, missing)

    def _invalid(self, position: int, value: float) -> InputError:
        starts = np.cumsum([0, *map(len, self.arrays)])
        number = starts.searchsorted(position, side="right")
        place = f" of sequence {number}" if len(self.arrays) > 1 else ""
        symbols = self.space.symbols
        wanted = {None: "a finite number", inf: "a count (0, 1, 2, ...)"}.get(symbols)
        return InputError(
            f"observation {position - starts[number - 1] + 1}{place} has the value {value:.15g},"
            f" which is not {wanted or f'a symbol (a whole number from 0, below {symbols})'}"
        )


class _Space(NamedTuple):
    shape: tuple[int, ...]
    symbols: float | None
    """Observations are the whole numbers below this, or any real numbers if it is None."""

    def spans(self, values: Any) -> Any:
        """Whether a number, or each of an array, is in the range of the observations."""
        if self.symbols is None:
            return abs(values) < inf
        return (values >= 0) & (values < self.symbols)


def as_sequences(y: Observations, emission: Emission) -> Sequences:
    if not isinstance(y, Sequences):
        return Sequences(y, emission)
    return y if y.space == _space(emission) else Sequences(y.arrays, emission, gaps=y.gaps)


def stretches(sequences: Iterable[Array]) -> list[Array]:
    """The runs of scalar samples between the missing ones."""
    runs = []
    for one in sequences:
        edges = np.flatnonzero(np.diff(np.isnan(one), prepend=True, append=True))
        runs += [one[start:end] for start, end in edges.reshape(-1, 2)]
    return runs


def check_cells(cells: int, name: str, advice: str = "") -> None:
    if cells > MAX_CELLS:
        raise InputError(f"{name} is past the limit of {MAX_CELLS:,} numbers in memory{advice}")


def block_length(width: int) -> int:
    """How many observations to take at once, so that `width` numbers for each stay in cache."""
    return max(_BLOCK_CELLS // width, _LEAST_BLOCK)


def _space(emission: Emission) -> _Space:
    if isinstance(emission, Categorical):
        return _Space((), len(emission.probabilities))
    return _Space(emission.shape, None if isinstance(first_component(emission), Gaussian) else inf)


def _is_one_sequence(y: Observations, shape: tuple[int, ...]) -> bool:
    """Told by the depth of nesting. An array of numbers is always one sequence."""
    depth, inner = 0, y
    while isinstance(inner, (list, tuple)) and inner:
        depth, inner = depth + 1, inner[0]
    if not depth:
        return True
    # An observation is never empty, so something empty is a sequence.
    return bool(np.size(inner)) and depth + np.ndim(inner) <= len(shape) + 1


def _are_flat_arrays(y: Observations) -> TypeGuard[Sequence[Array]]:
    """Checking many short sequences one by one would take longer than the recursion."""
    if set(map(type, y)) != {np.ndarray}:
        return False
    return all(ndim == 1 and dtype.kind in "biuf" for ndim, dtype in set(map(_LAYOUT, y)))


def _sequence(y: object, shape: tuple[int, ...], name: str) -> Array:
    if isinstance(y, np.ma.MaskedArray) and y.mask.any():
        raise InputError(f"{name} has masked values; split it into sequences at the gaps")
    try:
        array = np.asarray(y)
        if array.dtype.kind == "O":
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
