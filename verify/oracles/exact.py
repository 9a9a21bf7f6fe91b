"""The border between callers' numbers and FLINT's. A float counts as the rational that it is."""

from fractions import Fraction
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mat
from numpy.typing import NDArray

from numeric.errors import InputError
from numeric.model import HMM

Array = NDArray[Any]


def rational(number: Any) -> fmpq:
    if isinstance(number, fmpq | int):
        return fmpq(number)
    return fmpq(*number.as_integer_ratio())


def rational_matrix(rows: Any) -> fmpq_mat:
    return fmpq_mat([list(map(rational, row)) for row in np.asarray(rows, dtype=object).tolist()])


def transition_matrix(chain: Any) -> fmpq_mat:
    """A, from a model or from the column-stochastic matrix itself."""
    matrix = rational_matrix(chain.transition if isinstance(chain, HMM) else chain)
    if matrix.nrows() != matrix.ncols():
        raise InputError(f"a transition matrix is square, not {matrix.nrows()}×{matrix.ncols()}")
    return matrix


def fraction(number: fmpq) -> Fraction:
    return Fraction(int(number.p), int(number.q))


def fractions(matrix: fmpq_mat) -> Array:
    entries = np.array([fraction(entry) for entry in matrix.entries()], dtype=object)
    return entries.reshape(matrix.nrows(), matrix.ncols())


def labels(model: HMM) -> list[int]:
    """For each state, the index of its output among the distinct ones, in first-seen order."""
    seen: dict[object, int] = {}
    return [seen.setdefault(emission, len(seen)) for emission in model.emissions]
