"""The forward and backward recursions over one block of observations.

They multiply plain probabilities, rescaled when their sum gets small. A state whose predicted
probability falls below `FLOOR` may still be needed later, so it alone is also carried as a
logarithm. Among filtered probabilities, a negative entry is such a logarithm.

Rescaling never magnifies an underflow beyond 1e-250, and a plain probability is trusted only
from `FLOOR` up, so underflow never reaches the digits that float64 keeps.
"""

from math import inf, log
from typing import Any, NamedTuple

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric._compiled.densities import flushed_exp
from numeric._compiled.jit import Fields, compiled, subroutine
from numeric._compiled.simd import (
    LANES,
    Labels,
    add_up,
    aligned_zeros,
    any_less,
    gather,
    load,
    load_repeated,
    load_within,
    padded,
    padded_labels,
    repeat,
    store,
    store_within,
    where_less,
)

FLOOR = 1e-200
_NEGLIGIBLE = 1e-230
_RESCALE_BELOW = 1e-25
_OUTLIER_BELOW = 1e-50
_DENSE = FLOOR / _OUTLIER_BELOW

# The rows of a prediction, and those of the backward pass's working space.
_PLAIN, _LOG, _PREVIOUS, _JOINT = range(4)
_LATER, _ALPHA, _UNSHARED, _RATIO = range(4)


class Chain(NamedTuple):
    """A chain laid out for the recursions, padded with states that are never entered."""

    ahead: Array
    """Aᵀ, with each panel of `LANES` columns stored as one row."""
    behind: Array
    """A, likewise."""
    labels: Labels
    floors: Array
    """One row: `FLOOR` for each state, and 0 for the padding."""
    start: Array
    """The prediction for a sequence's first observation."""
    offsets: Array
    """The edges into state i are those from offsets[i] up to offsets[i + 1]."""
    sources: Array
    log_weights: Array


def lay_out(transition: Array, initial: Array, labels: Array) -> Chain:
    n, width = len(labels), padded(len(labels))
    matrices, rows = np.zeros((2, width, width)), np.zeros((5, width))
    matrix, start = matrices[1], rows[1:]
    matrix[:n, :n], rows[0, :n], start[_PLAIN, :n], start[_LOG] = transition, FLOOR, initial, -inf
    matrices[0] = matrix.T
    np.log(start[_PLAIN], out=start[_LOG], where=start[_PLAIN] > 0)
    panels = aligned_zeros(2 * width, width).reshape(2, -1, width * LANES)
    panels.reshape(2, -1, width, LANES)[:] = matrices.reshape(2, width, -1, LANES).swapaxes(1, 2)
    # Without a tiny entry no prediction falls below the floor, and the edges are never read.
    edges = _edges(matrix) if matrix[:n, :n].min() < _DENSE else _NO_EDGES
    return Chain(panels[0], panels[1], padded_labels(labels), rows[:1], start, *edges)


def _edges(matrix: Array) -> tuple[Array, Array, Array]:
    positions, width = matrix.ravel().nonzero()[0], len(matrix)
    offsets = positions.searchsorted(np.arange(0, matrix.size + 1, width))
    return offsets, positions % width, np.log(matrix.take(positions))


_NO_EDGES = _edges(np.zeros((1, 1)))


@compiled
def forward(
    fields: Fields, table: Array, columns: Array, last: Array, prior: Array, filtered: Array
) -> float:
    """Filter one block, and return its term of the log-likelihood.

    Observation t takes column ``columns[t]`` of `table` (see `Densities.table`), and `last`
    marks the end of each sequence. `prior` comes in as the prediction for the first observation,
    and leaves as that for the next block. Row t of `filtered` becomes a multiple of
    P(X_t | Y_0, ..., Y_t). It may lack the padding, or be empty if the rows are not wanted.
    """
    chain = Chain(*fields)
    width, labels, result = len(chain.labels), chain.labels, 0.0
    densities, start = table[1], chain.start
    for t in range(len(last)):
        column, sums, shift = np.uintp(columns[t]), repeat(-0.0), 0.0
        for i in range(0, width, LANES):
            predicted = load(prior, _PLAIN, i)
            joint = predicted * gather(densities, labels, i, column)
            store(prior, _PREVIOUS, i, predicted)
            store(prior, _JOINT, i, joint)
            sums += joint
        total = add_up(sums)
        if total < _OUTLIER_BELOW:
            shift, total = -inf, 0.0
            for i in range(width):
                prior[_JOINT, i] = _log_prior(prior, i) + table[0, labels[i], column]
                shift = prior[_JOINT, i] if prior[_JOINT, i] > shift else shift
            if shift == -inf:
                return -inf
            for i in range(width):
                prior[_JOINT, i] = flushed_exp(prior[_JOINT, i] - shift)
                total += prior[_JOINT, i]
        elif total < _RESCALE_BELOW:
            for i in range(width):
                prior[_JOINT, i] /= total
            shift, total = log(total), 1.0
        result += table[0, table.shape[1] - 1, column] + shift
        faint = False
        if last[t]:
            result += log(total)
            for i in range(width):
                prior[_PLAIN, i], prior[_LOG, i] = start[_PLAIN, i], start[_LOG, i]
        else:
            for i in range(0, width, LANES):
                predicted = _product(prior, _JOINT, chain.ahead, i, width)
                store(prior, _PLAIN, i, predicted)
                faint |= any_less(predicted, load(chain.floors, 0, i))
        if faint:
            for i in range(width):
                if prior[_JOINT, i] < _NEGLIGIBLE:
                    prior[_JOINT, i] = table[0, labels[i], column] - shift
                    if prior[_JOINT, i] > -inf:
                        prior[_JOINT, i] += _log_prior(prior, i)
            for i in range(width):
                if prior[_PLAIN, i] < chain.floors[0, i]:
                    prior[_LOG, i] = _log_prediction(chain, prior, _JOINT, i)
                    prior[_PLAIN, i] = flushed_exp(prior[_LOG, i])
        for i in range(0, width, LANES):
            store_within(filtered, t, i, load(prior, _JOINT, i))
    return result


@compiled
def backward(fields: Fields, last: Array, filtered: Array, work: Array, counts: Array) -> None:
    """Turn the rows of `filtered` into posteriors, from the last to the first.

    P(X_t = j, X_t+1 = i | Y) is the posterior of i, shared among its sources j in proportion to
    A_ij P(X_t = j | Y_0, ..., Y_t); so no density is needed. Of the four rows of `work`, the first
    comes in as the posterior just after the block, and leaves as its first.

    `counts` stacks two square matrices and a row. The expected transitions are A times the first,
    entry by entry, plus the second. The row sums the posteriors that follow a sequence's end.
    If it is empty, nothing is counted.
    """
    chain, counting = Chain(*fields), len(counts) > 0
    width, zero, floor = len(chain.labels), repeat(0.0), repeat(FLOOR)
    for t in range(len(last) - 1, -1, -1):
        sums, faint = zero, False
        for j in range(0, width, LANES):
            entries = load_within(filtered, t, j)
            store(work, _ALPHA, j, where_less(zero, entries, entries, zero))
        if last[t]:
            for j in range(0, width, LANES):
                sums += load(work, _ALPHA, j)
            for j in range(0, width, LANES):
                if counting:
                    store(counts, 2 * width, j, load(counts, 2 * width, j) + load(work, _LATER, j))
                store(work, _LATER, j, load(work, _ALPHA, j) / repeat(add_up(sums)))
            _copy_posterior(work, filtered, t, width)
            continue
        for i in range(0, width, LANES):
            predicted = _product(work, _ALPHA, chain.ahead, i, width)
            inverse = where_less(predicted, floor, zero, repeat(1.0) / predicted)
            store(work, _RATIO, i, load(work, _LATER, i) * inverse)
            store(work, _UNSHARED, i, where_less(predicted, floor, load(work, _LATER, i), zero))
            faint |= any_less(predicted, load(chain.floors, 0, i))
        for j in range(0, width, LANES):
            alpha = load(work, _ALPHA, j)
            store(work, _LATER, j, alpha * _product(work, _RATIO, chain.behind, j, width))
        for i in range(width if counting else 0):
            ratio = load_repeated(work, _RATIO, i)
            for j in range(0, width, LANES):
                store(counts, i, j, load(counts, i, j) + ratio * load(work, _ALPHA, j))
        for i in range(width if faint else 0):
            if work[_UNSHARED, i] > 0:
                whole = _log_prediction(chain, filtered, t, i)
                for edge in range(chain.offsets[i], chain.offsets[i + 1]):
                    j = chain.sources[edge]
                    part = chain.log_weights[edge] + _logarithm(filtered[t, j])
                    share = work[_UNSHARED, i] * flushed_exp(part - whole)
                    work[_LATER, j] += share
                    if counting:
                        counts[width + i, j] += share
        _copy_posterior(work, filtered, t, width)


@subroutine
def _copy_posterior(work: Array, posteriors: Array, t: int, width: int) -> None:
    for j in range(0, width, LANES):
        gamma, one = load(work, _LATER, j), repeat(1.0)
        store_within(posteriors, t, j, where_less(gamma, one, gamma, one))


@subroutine
def _product(vectors: Array, row: int, panels: Array, column: int, width: int) -> Any:
    """The lanes from `column` on of ``vectors[row]`` times a matrix, given by its panels."""
    total, panel = repeat(-0.0), column // LANES
    for j in range(0, width, LANES):
        # Adding in pairs shortens the chain of operations that the next step waits for.
        total += (
            load_repeated(vectors, row, j) * load(panels, panel, LANES * j)
            + load_repeated(vectors, row, j + 1) * load(panels, panel, LANES * (j + 1))
        ) + (
            load_repeated(vectors, row, j + 2) * load(panels, panel, LANES * (j + 2))
            + load_repeated(vectors, row, j + 3) * load(panels, panel, LANES * (j + 3))
        )
    return total


@subroutine
def _log_prediction(chain: Chain, filtered: Array, t: int, state: int) -> float:
    """The logarithm of ``(A @ filtered[t])[state]``, however small it is."""
    top, total = -inf, 1.0
    for edge in range(chain.offsets[state], chain.offsets[state + 1]):
        term = chain.log_weights[edge] + _logarithm(filtered[t, chain.sources[edge]])
        if term > top + 40:
            top, total = term, 1.0
        elif term > top - 40:
            total += flushed_exp(term - top)
    return top if total == 1 else top + log(total)


@subroutine
def _log_prior(prior: Array, state: int) -> float:
    plain = prior[_PREVIOUS, state]
    return float(prior[_LOG, state]) if plain < FLOOR else log(plain)


@subroutine
def _logarithm(entry: float) -> float:
    return entry if entry < 0 else log(entry)
