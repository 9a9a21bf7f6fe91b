"""Running the recursions over the blocks of any number of sequences."""

import weakref
from collections.abc import Iterator, Sequence
from math import fsum, inf
from typing import Any, NamedTuple, TypeVar

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric._compiled.decoding import log_chain, maximise
from numeric._compiled.densities import Densities
from numeric._compiled.recursions import backward, forward, lay_out
from numeric._compiled.simd import aligned_zeros
from numeric.emissions import Emission
from numeric.errors import InputError
from numeric.model import HMM
from numeric.observations import Block, Sequences, block_length

KEPT_CELLS = 2**27
"""Numbers of a forward pass kept for the backward pass (1 GB). Earlier ones are computed again."""
_UNWANTED = np.zeros((0, 0))


class Parameters(NamedTuple):
    """What the recursions read of an `HMM`, unchecked, for an optimiser's inner loop."""

    transition: Array
    initial: Array
    distinct: Sequence[Emission]
    labels: Array


class Filter:
    """A model laid out for the forward and backward recursions."""

    dtype = np.float64

    def __init__(self, model: HMM | Parameters) -> None:
        self.n = len(model.labels)
        self.chain = lay_out(model.transition, model.initial, model.labels)
        self.fields, self.width = tuple(self.chain), len(self.chain.labels)
        self._densities = Densities(model.distinct)

    def advance(self, block: Block, prior: Array, rows: Array = _UNWANTED) -> float:
        """Filter `block` into `rows`, and return its term of the log-likelihood.

        `prior` begins as a copy of ``chain.start``, and is carried from one block to the next.
        """
        table, columns = self._densities.table(block)
        return forward(self.fields, table, columns, block.last, prior, rows)

    def retreat(self, block: Block, rows: Array, work: Array, counts: Array = _UNWANTED) -> None:
        """Turn filtered `rows` into posteriors. `work` begins as four rows of zeros."""
        if not block.last[-1]:
            # Rounding must not build up over millions of steps.
            work[0] /= work[0].sum()
        backward(self.fields, block.last, rows, work, counts)


class Decoder:
    """A model laid out for the forward half of Viterbi's recursion, and fed like a `Filter`."""

    dtype = np.int32

    def __init__(self, model: HMM | Parameters) -> None:
        self.chain = log_chain(model.transition, model.initial, model.labels)
        self.fields, self.width = tuple(self.chain), len(self.chain.labels)
        self._densities = Densities(model.distinct)

    def advance(self, block: Block, prior: Array, rows: Array) -> float:
        """Put pointers into `rows`, and return 0, or minus infinity if `block` is impossible."""
        logs, columns = self._densities.logarithms(block)
        return 0.0 if maximise(self.fields, logs, columns, block.last, prior, rows) else -inf


Walk = TypeVar("Walk", Filter, Decoder)
# By identity, since hashing a model takes as long as a short sequence does.
_LAID_OUT: dict[tuple[type, int], Any] = {}


def laid_out(kind: type[Walk], model: HMM | Parameters) -> Walk:
    """``kind(model)``. An `HMM` cannot change, so its layout is kept for as long as it lives."""
    if not isinstance(model, HMM):
        return kind(model)
    if (key := (kind, id(model))) not in _LAID_OUT:
        _LAID_OUT[key] = kind(model)
        weakref.finalize(model, _LAID_OUT.pop, key, None)
    walk: Walk = _LAID_OUT[key]
    return walk


class ForwardPass:
    """Runs a forward recursion over all the blocks, and gives its rows back in reverse.

    They are kept in `store`, if one is given with a row for each observation.
    """

    def __init__(
        self, walk: Filter | Decoder, sequences: Sequences, store: Array | None = None
    ) -> None:
        length = block_length(walk.width)
        if store is None:
            most = (KEPT_CELLS // walk.width // length or 1) * length
            store = np.empty((min(sequences.length, most), walk.width), walk.dtype)
        self._walk, self._blocks = walk, []
        terms, prior = [], walk.chain.start.copy()
        for block in sequences.blocks(length):
            start = block.start % len(store)
            rows = store[start : start + len(block.last)]
            overwritten = block.start + len(store) < sequences.length
            self._blocks.append((block, rows, prior.copy() if overwritten else None))
            terms.append(possible(walk.advance(block, prior, rows)))
        self.total = fsum(terms)

    def __reversed__(self) -> Iterator[tuple[Block, Array]]:
        for block, rows, checkpoint in reversed(self._blocks):
            if checkpoint is not None:
                self._walk.advance(block, checkpoint, rows)
            yield block, rows


class Smoother:
    """Forward–backward. Constructing it runs the forward pass, and `backwards` the other."""

    def __init__(self, model: HMM | Parameters, sequences: Sequences) -> None:
        self._filter, self._transition = laid_out(Filter, model), model.transition
        self._forward = ForwardPass(self._filter, sequences)
        self._counts = aligned_zeros(2 * self._filter.width + 1, self._filter.width)
        self.log_likelihood = self._forward.total

    def backwards(self) -> Iterator[tuple[Block, Array]]:
        """Each block with its posteriors, padded with zeros, from the last block to the first."""
        work = aligned_zeros(4, self._filter.width)
        for block, rows in reversed(self._forward):
            self._filter.retreat(block, rows, work, self._counts)
            yield block, rows
        self._counts[-1] += work[0]

    def counts(self) -> tuple[Array, Array]:
        """After `backwards`: the expected starts in each state, and steps to i from j."""
        n, width, counts = self._filter.n, self._filter.width, self._counts
        steps = np.asarray(self._transition, dtype=float) * counts[:n, :n]
        return counts[-1, :n], steps + counts[width : width + n, :n]


def possible(log_likelihood: float) -> float:
    """Refuse to condition on observations that cannot occur."""
    if log_likelihood == -inf:
        raise InputError("the observations have probability 0 under the model")
    return log_likelihood
