"""The likelihood (34), the laws of the states and the paths of one sequence, in high precision.

The products are taken in Arb, which is compiled, and returned as mpf. Both have an unbounded
exponent, so nothing needs scaling and nothing can underflow.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import prod
from operator import mul
from typing import Any

import numpy as np
from flint import arb, ctx
from mpmath import mp

from numeric.emissions import Emission
from numeric.errors import InputError
from numeric.model import HMM
from verify.oracles.chain import initial
from verify.oracles.densities import DIGITS, log_density
from verify.oracles.exact import Array, rational

Vector = list[Any]


@contextmanager
def _high_precision() -> Iterator[None]:
    """Arb gets further digits, which a long product uses up."""
    before, ctx.dps = ctx.prec, DIGITS + 10
    try:
        with mp.workdps(DIGITS):
            yield
    finally:
        ctx.prec = before


@_high_precision()
def log_likelihood(model: HMM, y: Any) -> Any:
    """The logarithm of (34) as an mpf; minus infinity if the sequence is impossible."""
    last = [arb(1)]
    for _, joint in _forward(model, y):
        last = joint
    return mp.log(_mpf(sum(last)))


@_high_precision()
def filtered(model: HMM, y: Any) -> Array:
    """P(X_t = s | y_0, …, y_t) at index [t, s], as an array of mpf."""
    return _laws([joint for _, joint in _forward(model, y)], model.n)


@_high_precision()
def posteriors(model: HMM, y: Any) -> Array:
    """P(X_t = s | y) at index [t, s], as an array of mpf."""
    backward = list(_sweep(model.transition.T, [arb(1)] * model.n, _densities(model, y)[::-1]))
    pairs = zip(_forward(model, y), reversed(backward), strict=True)
    return _laws([list(map(mul, past, future)) for (_, past), (future, _) in pairs], model.n)


@_high_precision()
def path_log_probability(model: HMM, y: Any, path: Sequence[int]) -> Any:
    """The logarithm of the joint density of the states `path` and the outputs y, as an mpf."""
    step = list(map(_vector, model.transition))
    moves = (step[i][j] for j, i in pairwise(path))
    shown = (row[state] for row, state in zip(_densities(model, y), path, strict=True))
    return mp.log(_mpf(prod([_vector(initial(model))[path[0]], *moves, *shown])))


@_high_precision()
def likeliest_path(model: HMM, y: Any) -> list[int]:
    """A path with the greatest `path_log_probability`, found from the last output to the first."""
    # A sequence's first state is drawn as if on leaving a further state.
    exits = list(map(_vector, (*model.transition.T, initial(model))))
    onward, choices = [arb(1)] * model.n, []
    for density in reversed(_densities(model, y)):
        ahead = list(map(mul, density, onward))
        options = [[chance.mid() for chance in map(mul, column, ahead)] for column in exits]
        onward = list(map(max, options[:-1]))
        choices.append([chances.index(max(chances)) for chances in options])
    state = model.n
    return [state := choice[state] for choice in reversed(choices)]


def _laws(rows: list[Vector], n: int) -> Array:
    totals = list(map(sum, rows))
    if 0 in totals:
        raise InputError("the sequence has probability 0, so its states have no law")
    laws = [[_mpf(entry / total) for entry in row] for row, total in zip(rows, totals, strict=True)]
    return np.array(laws, dtype=object).reshape(-1, n)


def _forward(model: HMM, y: Any) -> Iterator[tuple[Vector, ...]]:
    return _sweep(model.transition, _vector(initial(model)), _densities(model, y))


def _sweep(matrix: Array, vector: Vector, densities: list[Vector]) -> Iterator[tuple[Vector, ...]]:
    """The vector before and after each observable operator, with `matrix` applied in between."""
    rows = list(map(_vector, matrix))
    for density in densities:
        observed = list(map(mul, density, vector))
        yield vector, observed
        vector = [sum(map(mul, row, observed)) for row in rows]


def _densities(model: HMM, y: Any) -> list[Vector]:
    points = [tuple(point) for point in np.reshape(y, (len(y), -1 if len(y) else 0)).tolist()]
    rows = {point: [_density(one, point) for one in model.emissions] for point in set(points)}
    return [rows[point] for point in points]


@lru_cache(maxsize=4096)
def _density(emission: Emission, point: tuple[Any, ...]) -> Any:
    return arb(mp.exp(log_density(emission, point)))


def _vector(numbers: Array) -> Vector:
    return [arb(rational(number)) for number in numbers]


def _mpf(ball: Any) -> Any:
    return mp.mpf(tuple(map(int, ball.mid().man_exp())))
