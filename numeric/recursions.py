"""The forward and backward recursions over one block of observations.

They multiply plain probabilities, rescaled when their sum gets small. A state whose predicted
probability falls below `FLOOR` may still be needed later, so it alone is carried as a logarithm.
One array holds both forms: a negative entry is a logarithm, and any other is a probability.

Rescaling never magnifies an underflow above 1e-250, and a probability is trusted only above
`FLOOR`, so underflow costs a relative 1e-30 at most.
"""

from math import exp, inf, log, log1p
from typing import NamedTuple

import numpy as np

from numeric.arithmetic import Array
from numeric.compiled import compiled, subroutine
from numeric.model import HMM

FLOOR = 1e-200
_NEGLIGIBLE = 1e-230
_RESCALE_BELOW = 1e-25
_OUTLIER_BELOW = 1e-50


class Chain(NamedTuple):
    """A model's chain, laid out for the recursions."""

    transition: Array
    transposed: Array
    labels: Array
    start: Array
    """The initial distribution, with logarithms below `FLOOR`."""
    offsets: Array
    """The edges into state i are those from offsets[i] up to offsets[i + 1]."""
    sources: Array
    log_weights: Array


def chain_of(model: HMM) -> Chain:
    transition = model.transition.astype(float, order="C")
    start = model.initial.astype(float)
    targets, sources = transition.nonzero()
    with np.errstate(divide="ignore"):
        start = np.where(start < FLOOR, np.log(start), start)
    return Chain(
        transition,
        transition.T.copy(),
        model.labels.astype(np.uintp),
        start,
        targets.searchsorted(np.arange(model.n + 1)),
        sources.astype(np.uintp),
        np.log(transition[targets, sources]),
    )


@compiled
def forward(
    chain: Chain,
    logs: Array,
    densities: Array,
    columns: Array,
    last: Array,
    prior: Array,
    work: Array,
    filtered: Array,
) -> float:
    """Filter one block, and return its term of the log-likelihood.

    Observation t has the densities ``densities[:, columns[t]]``, at most 1, with logarithms
    `logs`; `last` marks the end of each sequence. `prior` comes in as the prediction for the
    first observation, and leaves as that for the next block. Row t of `filtered` becomes a
    multiple of P(X_t | Y_0, ..., Y_t).
    """
    n, labels, result = len(prior), chain.labels, 0.0
    for t in range(len(last)):
        alpha, column, total, shift = filtered[t], columns[t], 0.0, 0.0
        for i in range(n):
            work[i] = prior[i]
            alpha[i] = _plain(prior[i]) * densities[labels[i], column]
            total += alpha[i]
        if total < _OUTLIER_BELOW:
            shift, total = -inf, 0.0
            for i in range(n):
                alpha[i] = _logarithm(prior[i]) + logs[labels[i], column]
                shift = alpha[i] if alpha[i] > shift else shift
            if shift == -inf:
                return -inf
            for i in range(n):
                alpha[i] = _exp(alpha[i] - shift)
                total += alpha[i]
        elif total < _RESCALE_BELOW:
            for i in range(n):
                alpha[i] /= total
            shift, total = log(total), 1.0
        result += shift
        if last[t]:
            result += log(total)
            for i in range(n):
                prior[i] = chain.start[i]
        elif _multiply(chain.transition, alpha, prior) < FLOOR:
            for i in range(n):
                if alpha[i] < _NEGLIGIBLE:
                    alpha[i] = _logarithm(work[i]) + logs[labels[i], column] - shift
            for i in range(n):
                if prior[i] < FLOOR:
                    prior[i] = _log_prediction(chain, alpha, i)
    return result


@compiled
def backward(
    chain: Chain,
    last: Array,
    filtered: Array,
    later: Array,
    work: Array,
    counts: Array,
    weights: Array,
) -> None:
    """Turn the rows of `filtered` into posteriors, from the last to the first.

    P(X_t = j, X_t+1 = i | Y) is the posterior of i, shared among its sources j in proportion to
    A_ij P(X_t = j | Y_0, ..., Y_t); so no density is needed. `later` comes in as the posterior
    just after the block, and leaves as its first. The expected transitions are added to `counts`
    in two parts, as ``A * counts[0] + counts[1]``, and each emission's posterior to `weights`.
    """
    n, alpha, predicted, ratio, gamma = len(later), work[0], work[1], work[2], work[3]
    for t in range(len(last) - 1, -1, -1):
        row, total = filtered[t], 0.0
        for j in range(n):
            alpha[j] = row[j] if row[j] > 0 else 0.0
            total += alpha[j]
        if last[t]:
            for j in range(n):
                gamma[j] = alpha[j] / total
        else:
            least = _multiply(chain.transition, alpha, predicted)
            for i in range(n):
                ratio[i] = later[i] / predicted[i] if predicted[i] >= FLOOR else 0.0
                for j in range(n):
                    counts[0, i, j] += ratio[i] * alpha[j]
            _multiply(chain.transposed, ratio, gamma)
            for j in range(n):
                gamma[j] *= alpha[j]
            for i in range(n if least < FLOOR else 0):
                if predicted[i] < FLOOR and later[i] > 0:
                    whole = _log_prediction(chain, row, i)
                    for edge in range(chain.offsets[i], chain.offsets[i + 1]):
                        source = chain.sources[edge]
                        part = chain.log_weights[edge] + _logarithm(row[source])
                        share = later[i] * _exp(part - whole)
                        gamma[source] += share
                        counts[1, i, source] += share
        for j in range(n):
            row[j] = later[j] = gamma[j]
            weights[chain.labels[j], t] += gamma[j]


@subroutine
def _multiply(matrix: Array, vector: Array, out: Array) -> float:
    least = inf
    for i in range(len(out)):
        total = 0.0
        for j in range(len(vector)):
            total += matrix[i, j] * vector[j]
        out[i] = total
        least = total if total < least else least
    return least


@subroutine
def _log_prediction(chain: Chain, alpha: Array, state: int) -> float:
    """The logarithm of (A alpha)[state], however small it is."""
    top, rest = -inf, 0.0
    for edge in range(chain.offsets[state], chain.offsets[state + 1]):
        term = chain.log_weights[edge] + _logarithm(alpha[chain.sources[edge]])
        if term > top:
            top, rest = term, (rest + 1) * _exp(top - term)
        else:
            rest += _exp(term - top)
    return top + log1p(rest) if rest > 1e-17 else top


@subroutine
def _exp(x: float) -> float:
    """Zero where exp is slow and inexact, and for the NaN that is -inf minus -inf."""
    return exp(x) if x > -700 else 0.0


@subroutine
def _plain(entry: float) -> float:
    return _exp(entry) if entry < 0 else entry


@subroutine
def _logarithm(entry: float) -> float:
    return entry if entry < 0 else log(entry)
