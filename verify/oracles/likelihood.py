"""The likelihood (34), the laws of the states and the paths of one sequence, in high precision.

An mpf has an unbounded exponent, so the products need no scaling and cannot underflow.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from mpmath import mp

from numeric.emissions import Emission
from numeric.errors import InputError
from numeric.model import HMM
from verify.oracles.chain import initial
from verify.oracles.densities import DIGITS, log_density, real
from verify.oracles.exact import Array

Vector = list[Any]


def log_likelihood(model: HMM, y: Any) -> Any:
    """The logarithm of (34) as an mpf; minus infinity if the sequence is impossible."""
    with mp.workdps(DIGITS):
        total = mp.one
        for _, joint in _sweep(model.transition, _start(model), _densities(model, y)):
            total = mp.fsum(joint)
        return mp.log(total)


def filtered(model: HMM, y: Any) -> Array:
    """P(X_t = s | y_0, …, y_t) at index [t, s], as an array of mpf."""
    with mp.workdps(DIGITS):
        forward = _sweep(model.transition, _start(model), _densities(model, y))
        return _laws([joint for _, joint in forward], model.n)


def posteriors(model: HMM, y: Any) -> Array:
    """P(X_t = s | y) at index [t, s], as an array of mpf."""
    with mp.workdps(DIGITS):
        densities = _densities(model, y)
        forward = _sweep(model.transition, _start(model), densities)
        backward = list(_sweep(model.transition.T, [mp.one] * model.n, densities[::-1]))
        pairs = zip(forward, reversed(backward), strict=True)
        return _laws([_times(past, future) for (_, past), (future, _) in pairs], model.n)


def path_log_probability(model: HMM, y: Any, path: Sequence[int]) -> Any:
    """The logarithm of the joint density of the states `path` and the outputs y, as an mpf."""
    with mp.workdps(DIGITS):
        step = [list(map(real, row)) for row in model.transition]
        moves = (step[i][j] for j, i in pairwise(path))
        shown = (row[state] for row, state in zip(_densities(model, y), path, strict=True))
        return mp.log(mp.fprod([_start(model)[path[0]], *moves, *shown]))


def likeliest_path(model: HMM, y: Any) -> list[int]:
    """A path with the greatest `path_log_probability`, found from the last output to the first."""
    with mp.workdps(DIGITS):
        # A sequence's first state is drawn as if on leaving a further state.
        exits = [_positive(column) for column in (*model.transition.T, initial(model))]
        onward, choices = [mp.one] * model.n, []
        for density in reversed(_densities(model, y)):
            ahead = _times(density, onward)
            best = [max((entry * ahead[i], i) for i, entry in column) for column in exits]
            onward = [value for value, _ in best[:-1]]
            choices.append([state for _, state in best])
        state = model.n
        return [state := choice[state] for choice in reversed(choices)]


def _laws(rows: list[Vector], n: int) -> Array:
    totals = list(map(mp.fsum, rows))
    if not all(totals):
        raise InputError("the sequence has probability 0, so its states have no law")
    laws = [[entry / total for entry in row] for row, total in zip(rows, totals, strict=True)]
    return np.array(laws, dtype=object).reshape(-1, n)


def _sweep(matrix: Array, vector: Vector, densities: list[Vector]) -> Iterator[tuple[Vector, ...]]:
    """The vector before and after each observable operator, with `matrix` applied in between."""
    rows = list(map(_positive, matrix))
    for density in densities:
        observed = _times(density, vector)
        yield vector, observed
        vector = [mp.fdot((entry, observed[j]) for j, entry in row) for row in rows]


def _positive(entries: Array) -> list[tuple[int, Any]]:
    return [(j, real(entry)) for j, entry in enumerate(entries) if entry]


def _start(model: HMM) -> Vector:
    return list(map(real, initial(model)))


def _times(left: Vector, right: Vector) -> Vector:
    return [a * b for a, b in zip(left, right, strict=True)]


def _densities(model: HMM, y: Any) -> list[Vector]:
    points = [tuple(np.ravel(observation).tolist()) for observation in y]
    rows = {point: [_density(one, point) for one in model.emissions] for point in set(points)}
    return [rows[point] for point in points]


@lru_cache(maxsize=4096)
def _density(emission: Emission, point: tuple[Any, ...]) -> Any:
    return mp.exp(log_density(emission, point))
