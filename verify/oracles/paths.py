"""Probabilities and expectations as sums over every path of hidden states."""

from fractions import Fraction
from typing import Any

import numpy as np
from flint import fmpq_mat

from numeric.errors import InputError
from numeric.model import HMM
from verify.oracles.chain import initial
from verify.oracles.exact import Array, labels, rational_matrix

MAX_PATHS = 2_000_000


def sequence_probability(model: HMM, densities: Any) -> Fraction:
    """The density (34) of y_0, …, y_{k−1}, where ``densities[t][s]`` is f_{θ_s}(y_t)."""
    length = len(densities)
    if length == 0:
        return Fraction(1)
    if any(len(row) != model.n for row in densities):
        raise InputError(f"each row of densities needs one entry for each of {model.n} states")
    weights, denominator = _paths(model, length)
    table, scale = _integers(rational_matrix(densities))
    for t, row in enumerate(table):
        weights = weights * row.reshape([-1 if axis == t else 1 for axis in range(length)])
    return Fraction(weights.sum(), denominator * scale**length)


def pair_moment(model: HMM, kernel: Any, t: int) -> Array:
    """(12) as printed: entry [i, j] is E[f_i(Y_0) f_j(Y_t)], given the kernel matrix K̄."""
    if t < 1:
        raise InputError(f"the lag t must be at least 1, not {t}")
    weights, denominator = _paths(model, t + 1)
    return _expectation(model, kernel, weights.sum(axis=tuple(range(1, t))), denominator)


def triple_moments(model: HMM, kernel: Any) -> Array:
    """(13) as printed: entry [c, i, j] is E[f_i(Y_0) f_c(Y_1) f_j(Y_2)]."""
    return _expectation(model, kernel, *_paths(model, 3)).transpose(1, 0, 2)


def _paths(model: HMM, length: int) -> tuple[Array, int]:
    """P(X_0 = s_0, X_1 = s_1, …) at index [s_0, s_1, …], as integers over one denominator."""
    if model.n**length > MAX_PATHS:
        raise InputError(f"{model.n}^{length} paths are too many; the limit is {MAX_PATHS:,}")
    start, denominator = _integers(rational_matrix([initial(model)]))
    step, scale = _integers(rational_matrix(model.transition))
    weights = start[0]
    for _ in range(length - 1):
        weights = weights[..., None] * step.T
    return weights, denominator * scale ** (length - 1)


def _expectation(model: HMM, kernel: Any, law: Array, denominator: int) -> Array:
    """Outputs are independent given the states, and E[f_i(Y) | X = s] is K̄[i, label of s]."""
    table, scale = _integers(rational_matrix(kernel))
    outputs = labels(model)
    size = max(outputs) + 1
    if table.shape != (size, size):
        raise InputError(f"the kernel must be {size}×{size}: one row for each distinct output")
    for _ in range(law.ndim):
        law = np.tensordot(law, table[:, outputs], axes=(0, 1))
    denominator *= scale**law.ndim
    entries = [Fraction(entry, denominator) for entry in law.flat]
    return np.array(entries, dtype=object).reshape(law.shape)


def _integers(matrix: fmpq_mat) -> tuple[Array, int]:
    numerators, denominator = matrix.numer_denom()
    rows = [list(map(int, row)) for row in numerators.tolist()]
    return np.array(rows, dtype=object), int(denominator)
