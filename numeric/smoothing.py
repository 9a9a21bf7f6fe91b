"""Running the recursions over the blocks of any number of sequences."""

from collections.abc import Iterator, Sequence
from math import fsum, inf
from typing import NamedTuple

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


class Parameters(NamedTuple):
    """What the recursions read of an `HMM`, unchecked, for an optimiser's inner loop."""

    transition: Array
    initial: Array
    distinct: Sequence[Emission]
    labels: Array


class Filter:
    """The forward recursion, fed one block after another."""

    def __init__(self, model: HMM | Parameters) -> None:
        self.n = len(model.labels)
        self.chain = lay_out(model.transition, model.initial, model.labels)
        self.prior = self.chain.start.copy()
        self.width = len(self.chain.labels)
        self.length = block_length(self.width)
        self._densities = Densities(model.distinct)

    def advance(self, block: Block, rows: Array) -> float:
        """Filter `block` into `rows`, and return its term of the log-likelihood."""
        table, columns = self._densities.table(block)
        return forward(self.chain, table, columns, block.last, self.prior, rows)


class Decoder:
    """The forward half of Viterbi's recursion, fed like a `Filter`."""

    def __init__(self, model: HMM | Parameters) -> None:
        self.chain = log_chain(model.transition, model.initial, model.labels)
        self.prior = self.chain.start.copy()
        self.width = len(self.chain.labels)
        self.length = block_length(self.width)
        self._densities = Densities(model.distinct)

    def advance(self, block: Block, rows: Array) -> float:
        """Score `block` into `rows`, and return 0, or minus infinity if it is impossible."""
        logs, columns = self._densities.logarithms(block)
        return 0.0 if maximise(self.chain, logs, columns, block.last, self.prior, rows) else -inf


class ForwardPass:
    """Runs a forward recursion over all the blocks, and gives its rows back in reverse."""

    def __init__(self, walk: Filter | Decoder, sequences: Sequences) -> None:
        self._walk = walk
        kept = max(KEPT_CELLS // walk.width // walk.length, 1) * walk.length
        self._store = np.empty((min(sequences.length, kept), walk.width))
        self._checkpoints: list[tuple[Block, Array]] = []
        terms = []
        for block in sequences.blocks(walk.length):
            self._checkpoints.append((block, walk.prior.copy()))
            terms.append(possible(walk.advance(block, self._rows(block))))
        self.total = fsum(terms)

    def __reversed__(self) -> Iterator[tuple[Block, Array]]:
        for done, (block, prior) in enumerate(reversed(self._checkpoints)):
            rows = self._rows(block)
            if done * self._walk.length >= len(self._store):
                self._walk.prior = prior
                self._walk.advance(block, rows)
            yield block, rows

    def _rows(self, block: Block) -> Array:
        start = block.start % len(self._store)
        return self._store[start : start + len(block.last)]


class Smoother:
    """Forward–backward. Constructing it runs the forward pass, and `backwards` the other."""

    def __init__(self, model: HMM | Parameters, sequences: Sequences) -> None:
        self._filter = walk = Filter(model)
        self._forward = ForwardPass(walk, sequences)
        self._counts = aligned_zeros(2 * walk.width + 1, walk.width)
        self.log_likelihood = self._forward.total

    def backwards(self) -> Iterator[tuple[Block, Array]]:
        """Each block with its posteriors, padded with zeros, from the last block to the first."""
        work = aligned_zeros(4, self._filter.width)
        for done, (block, rows) in enumerate(reversed(self._forward)):
            if done:
                # Rounding must not build up over millions of steps.
                work[0] /= work[0].sum()
            backward(self._filter.chain, block.last, rows, work, self._counts)
            yield block, rows
        self._counts[-1] += work[0]

    def counts(self) -> tuple[Array, Array]:
        """After `backwards`: the expected starts in each state, and steps to i from j."""
        n, width, counts = self._filter.n, self._filter.width, self._counts
        steps = self._filter.chain.transition * counts[:width] + counts[width:-1]
        return counts[-1, :n], steps[:n, :n]


def possible(log_likelihood: float) -> float:
    """Refuse to condition on observations that cannot occur."""
    if log_likelihood == -inf:
        raise InputError("the observations have probability 0 under the model")
    return log_likelihood
