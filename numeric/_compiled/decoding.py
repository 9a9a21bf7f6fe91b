"""Viterbi's recursion over one block of observations, in logarithms.

The forward pass keeps scores and no pointers, so it only adds and takes maxima, four states at a
time. The backward pass finds each pointer that it needs from the scores, one for each step.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric._compiled.jit import compiled
from numeric._compiled.simd import (
    LANES,
    aligned_zeros,
    any_less,
    larger,
    load,
    padded,
    repeat,
    store,
)

_RECENTRE_BELOW = -1024.0


class LogChain(NamedTuple):
    """A chain's logarithms, padded with states that are never entered."""

    into: Array
    """Row i holds log A_ij for each source j."""
    out_of: Array
    """Its transpose."""
    start: Array
    """One row."""
    labels: Array


def log_chain(transition: Array, initial: Array, labels: Array) -> LogChain:
    n, width = len(labels), padded(len(labels))
    logs = aligned_zeros(2 * width + 1, width)
    logs[:n, :n], logs[-1, :n] = transition, initial
    logs[width:-1] = logs[:width].T
    with np.errstate(divide="ignore"):
        np.log(logs, out=logs)
    emitted = np.zeros(width, dtype=np.uintp)
    emitted[:n] = labels
    return LogChain(logs[:width], logs[width:-1], logs[-1:], emitted)


@compiled
def maximise(
    chain: LogChain, logs: Array, columns: Array, last: Array, prior: Array, scores: Array
) -> bool:
    """Score one block, and return whether any path can produce it.

    The arguments are as for `forward`, with log-densities for `table`. ``scores[t, i]`` becomes the
    log-probability of the best path that is in state i at t, less a constant for each t.
    """
    width, labels, steps, start = len(chain.labels), chain.labels, chain.out_of, chain.start
    for t in range(len(last)):
        column = columns[t]
        for i in range(width):
            scores[t, i] = logs[labels[i], column]
    for t in range(len(last)):
        tops = repeat(-inf)
        for i in range(0, width, LANES):
            score = load(prior, 0, i) + load(scores, t, i)
            store(scores, t, i, score)
            tops = larger(tops, score)
        # Scores that drifted far from 0 would lose the digits that tell close paths apart.
        if not any_less(repeat(_RECENTRE_BELOW), tops):
            top = -inf
            for i in range(width):
                top = scores[t, i] if scores[t, i] > top else top
            if top == -inf:
                return False
            for i in range(width):
                scores[t, i] -= top
        for i in range(0, width, LANES):
            best = repeat(-inf)
            for j in range(0, width, LANES):
                first = repeat(scores[t, j]) + load(steps, j, i)
                second = repeat(scores[t, j + 1]) + load(steps, j + 1, i)
                third = repeat(scores[t, j + 2]) + load(steps, j + 2, i)
                fourth = repeat(scores[t, j + 3]) + load(steps, j + 3, i)
                best = larger(best, larger(larger(first, second), larger(third, fourth)))
            store(prior, 0, i, load(start, 0, i) if last[t] else best)
    return True


@compiled
def trace_back(chain: LogChain, last: Array, scores: Array, following: int, path: Array) -> None:
    """Fill in the block's part of the path, which goes on to the state `following`."""
    width, into, state = len(chain.labels), chain.into, np.uintp(following)
    for t in range(len(last) - 1, -1, -1):
        best, source, ends = -inf, 0, last[t]
        for j in range(width):
            score = scores[t, j] + (0.0 if ends else into[state, j])
            source = j if score > best else source
            best = score if score > best else best
        path[t], state = source, np.uintp(source)
