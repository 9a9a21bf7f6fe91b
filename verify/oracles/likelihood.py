"""The likelihood (34) and the posteriors of one sequence, in high precision.

An mpf has an unbounded exponent, so the products need no scaling and cannot underflow.
"""

from collections.abc import Iterator
from functools import cache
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
        start = list(map(real, initial(model)))
        total = mp.one
        for _, joint in _sweep(model.transition, start, _densities(model, y)):
            total = mp.fsum(joint)
        return mp.log(total)


def posteriors(model: HMM, y: Any) -> Array:
    """P(X_t = s | y) at index [t, s], as an array of mpf."""
    with mp.workdps(DIGITS):
        densities = _densities(model, y)
        forward = _sweep(model.transition, list(map(real, initial(model))), densities)
        backward = list(_sweep(model.transition.T, [mp.one] * model.n, densities[::-1]))
        rows = []
        for (_, past), (future, _) in zip(forward, reversed(backward), strict=True):
            joint = _times(past, future)
            total = mp.fsum(joint)
            if not total:
                raise InputError("the sequence has probability 0, so it has no posteriors")
            rows.append([entry / total for entry in joint])
        return np.array(rows, dtype=object).reshape(-1, model.n)


def _sweep(matrix: Array, vector: Vector, densities: list[Vector]) -> Iterator[tuple[Vector, ...]]:
    """The vector before and after each observable operator, with `matrix` applied in between."""
    rows = [[(j, real(entry)) for j, entry in enumerate(row) if entry] for row in matrix]
    for density in densities:
        observed = _times(density, vector)
        yield vector, observed
        vector = [mp.fdot((entry, observed[j]) for j, entry in row) for row in rows]


def _times(left: Vector, right: Vector) -> Vector:
    return [a * b for a, b in zip(left, right, strict=True)]


def _densities(model: HMM, y: Any) -> list[Vector]:
    @cache
    def density(emission: Emission, point: tuple[Any, ...]) -> Any:
        return mp.exp(log_density(emission, point))

    points = (tuple(np.ravel(observation).tolist()) for observation in y)
    return [[density(emission, point) for emission in model.emissions] for point in points]
