"""Viterbi's recursion over one block of observations, in logarithms.

The forward pass scores four states at a time, and notes the best source of each. The backward
pass follows those pointers.
"""

from math import inf
from typing import Any, NamedTuple

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric._compiled.jit import Fields, compiled, subroutine
from numeric._compiled.simd import (
    LANES,
    Labels,
    aligned_zeros,
    any_less,
    gather,
    larger,
    load,
    load_repeated,
    padded,
    padded_labels,
    repeat,
    store,
    where_less,
)

_RECENTRE_BELOW = -1024.0


class LogChain(NamedTuple):
    """A chain's logarithms, padded with states that are never entered."""

    steps: Array
    """Row j holds log A_ij for each i. As many rows of zeros follow, for a sequence's end."""
    start: Array
    """The scores before a sequence's first observation, in one row."""
    labels: Labels


def log_chain(transition: Array, initial: Array, labels: Array) -> LogChain:
    n, width = len(labels), padded(len(labels))
    logs = aligned_zeros(2 * width + 1, width)
    logs[:n, :n], logs[width:-1], logs[-1, :n] = transition.T, 1, initial
    with np.errstate(divide="ignore"):
        np.log(logs, out=logs)
    return LogChain(logs[:-1], logs[-1:], padded_labels(labels))


@compiled
def maximise(
    fields: Fields, logs: Array, columns: Array, last: Array, prior: Array, pointers: Array
) -> bool:
    """Score one block, and return whether any path can produce it.

    The arguments are as for `forward`, with log-densities for `table`. ``pointers[t, i]`` becomes
    the state at t of the best path that is in state i at t + 1, and the first one in a tie.
    """
    chain = LogChain(*fields)
    width, steps = len(chain.labels), chain.steps
    # The log-probability of the best path that is in each state, less a constant for each t.
    scores = np.empty((1, width))
    for t in range(len(last)):
        tops, column, ends = repeat(-inf), np.uintp(columns[t]), last[t]
        for i in range(0, width, LANES):
            score = load(prior, 0, i) + gather(logs, chain.labels, i, column)
            store(scores, 0, i, score)
            tops = larger(tops, score)
        # Scores that drifted far from 0 would lose the digits that tell close paths apart.
        if not any_less(repeat(_RECENTRE_BELOW), tops):
            top = -inf
            for i in range(width):
                top = scores[0, i] if scores[0, i] > top else top
            if top == -inf:
                return False
            for i in range(0, width, LANES):
                store(scores, 0, i, load(scores, 0, i) - repeat(top))
        first = width if ends else 0
        for i in range(0, width, LANES):
            best, source = repeat(-inf), repeat(0.0)
            for j in range(0, width, LANES):
                a = load_repeated(scores, 0, j) + load(steps, first + j, i)
                b = load_repeated(scores, 0, j + 1) + load(steps, first + j + 1, i)
                c = load_repeated(scores, 0, j + 2) + load(steps, first + j + 2, i)
                d = load_repeated(scores, 0, j + 3) + load(steps, first + j + 3, i)
                a, early = _better(a, repeat(0.0), b, repeat(1.0))
                c, late = _better(c, repeat(2.0), d, repeat(3.0))
                a, offset = _better(a, early, c, late)
                best, source = _better(best, source, a, offset + repeat(j)) if j else (a, offset)
            store(pointers, t, i, source)
            store(prior, 0, i, best)
        if ends:
            for i in range(0, width, LANES):
                store(prior, 0, i, load(chain.start, 0, i))
    return True


@compiled
def trace_back(pointers: Array, path: Array) -> None:
    """Fill in the first rows of `path`, which holds the rest of it already."""
    state = np.uintp(path[len(pointers)] if len(path) > len(pointers) else 0)
    for t in range(len(pointers) - 1, -1, -1):
        path[t] = state = np.uintp(pointers[t, state])


@subroutine
def _better(score: Any, source: Any, other_score: Any, other_source: Any) -> Any:
    """The larger score in each lane, with its source."""
    return larger(score, other_score), where_less(score, other_score, other_source, source)
