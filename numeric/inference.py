"""The likelihood of observations, and the posterior law of the hidden states."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import exp, fsum, inf
from typing import Any

import numpy as np

from numeric.arithmetic import Array, Number, from_flint, is_exact, to_flint
from numeric.densities import exponential, log_densities
from numeric.emissions import Categorical, output_table
from numeric.errors import InputError
from numeric.model import HMM
from numeric.observations import MAX_CELLS, Block, Observations, as_sequences, block_length, blocks
from numeric.recursions import backward, chain_of, forward

MAX_EXACT_LENGTH = 10_000
"""Observations in an exact likelihood, whose digits grow with their number."""
KEPT_CELLS = 2**24
"""Filtered probabilities kept for the backward pass. Earlier ones are computed again."""


def log_likelihood(model: HMM, y: Observations) -> float:
    """The log of the density (34) of one sequence, or of a list of independent ones.

    It is minus infinity if the model cannot produce `y`, and 0 if `y` is empty.
    """
    walk = Filter(model)
    terms = []
    for block in walk.blocks(as_sequences(y, model.emissions[0])):
        terms.append(walk.advance(block, np.empty((len(block.last), model.n))))
        if terms[-1] == -inf:
            walk.prior[:] = walk.chain.start
    return fsum(terms)


def likelihood(model: HMM, y: Observations) -> Number:
    """(34) itself: a Fraction if the chain and its categorical outputs are exact."""
    outputs: Sequence[Any] = model.emissions
    if not (model.exact and isinstance(outputs[0], Categorical)):
        return exp(log_likelihood(model, y))
    table = output_table(outputs)
    if not is_exact(table):
        return exp(log_likelihood(model, y))
    sequences = as_sequences(y, outputs[0])
    if (length := sum(map(len, sequences))) > MAX_EXACT_LENGTH:
        raise InputError(
            f"an exact likelihood takes at most {MAX_EXACT_LENGTH:,} observations, not {length:,};"
            " use log_likelihood"
        )
    transition, start = to_flint(model.transition), to_flint(model.initial[:, None])
    densities, ones = to_flint(table), to_flint(np.full((1, model.n), Fraction(1)))
    result, prior = Fraction(1), start * 1
    for block in blocks(sequences, outputs[0], MAX_EXACT_LENGTH):
        for symbol, last in zip(block.values.astype(int).tolist(), block.last, strict=True):
            for state in range(model.n):
                prior[state, 0] *= densities[state, symbol]
            if last:
                result *= from_flint(ones * prior).item()
            prior = start * 1 if last else transition * prior
    return result


def posteriors(model: HMM, y: Observations) -> Array:
    """P(X_t = i | Y), with a row for each t. The rows of several sequences follow each other."""
    sequences = as_sequences(y, model.emissions[0])
    end = sum(map(len, sequences))
    if end * model.n > MAX_CELLS:
        raise InputError(
            f"the posteriors of {end:,} observations and {model.n:,} states are past the limit of"
            f" {MAX_CELLS:,} numbers"
        )
    result = np.empty((end, model.n))
    for _, rows, _ in Smoother(model, sequences, result).backwards():
        np.minimum(rows, 1, out=rows)
    return result


class Filter:
    """The forward recursion, fed one block after another."""

    def __init__(self, model: HMM) -> None:
        self.emissions = model.distinct
        self.chain = chain_of(model)
        self.prior = self.chain.start.copy()
        self.length = block_length(model.n)

    def blocks(self, sequences: Sequence[Array]) -> Iterator[Block]:
        return blocks(sequences, self.emissions[0], self.length)

    def advance(self, block: Block, filtered: Array) -> float:
        """Fill `filtered`, and return the block's term of the log-likelihood."""
        logs, columns = log_densities(self.emissions, block.values)
        peaks = logs.max(axis=0, initial=np.finfo(float).min)
        logs -= peaks
        work = np.empty_like(self.prior)
        term = forward(
            self.chain, logs, exponential(logs), columns, block.last, self.prior, work, filtered
        )
        return term if term == -inf else term + float(peaks.take(columns.view(np.intp)).sum())


class Smoother:
    """Forward–backward. Constructing it runs the forward pass, and `backwards` the other."""

    def __init__(self, model: HMM, sequences: Sequence[Array], out: Array | None = None) -> None:
        """`out`, if given, has a row for each observation and receives the posteriors."""
        self._filter = walk = Filter(model)
        if out is None:
            kept = max(KEPT_CELLS // model.n // walk.length, 1) * walk.length
            out = np.empty((min(sum(map(len, sequences)), kept), model.n))
        self._store = out
        self._checkpoints: list[tuple[Block, Array]] = []
        self._counts = np.zeros((2, model.n, model.n))
        terms = []
        for index, block in enumerate(walk.blocks(sequences)):
            self._checkpoints.append((block, walk.prior.copy()))
            terms.append(walk.advance(block, self._rows(index)))
            if terms[-1] == -inf:
                raise InputError("the observations have probability 0 under the model")
        self.log_likelihood = fsum(terms)
        self.initial = np.zeros(model.n)
        """The expected number of sequences that start in each state, once `backwards` ends."""

    @property
    def transitions(self) -> Array:
        """The expected number of steps to i from j, once `backwards` ends."""
        return np.asarray(self._filter.chain.transition * self._counts[0] + self._counts[1])

    def backwards(self) -> Iterator[tuple[Block, Array, Array]]:
        """Last block first: its posteriors of the states (by rows) and emissions (by columns)."""
        walk, n = self._filter, len(self.initial)
        overwritten = len(self._checkpoints) + len(self._store) // -walk.length
        later, work = np.zeros(n), np.empty((4, n))
        for index, (block, prior) in reversed(list(enumerate(self._checkpoints))):
            rows = self._rows(index)
            if index < overwritten:
                walk.prior = prior
                walk.advance(block, rows)
            if block.last[-1]:
                self.initial += later
            weights = np.zeros((len(walk.emissions), len(rows)))
            backward(walk.chain, block.last, rows, later, work, self._counts, weights)
            self.initial += rows[1:][block.last[:-1]].sum(axis=0)
            # Rounding must not build up over millions of steps.
            later /= later.sum()
            yield block, rows, weights
        self.initial += later

    def _rows(self, index: int) -> Array:
        start = index * self._filter.length % len(self._store)
        return self._store[start : start + len(self._checkpoints[index][0].last)]
