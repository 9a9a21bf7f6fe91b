"""Functions that are computed in floats, and the magnitude of an error."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from flint import fmpq_mat

from verify.language.builders import Notion, function
from verify.language.operators import SCALAR, Operator, Shape
from verify.language.terms import Node, Term
from verify.oracles.exact import Array
from verify.proving.evaluation.exact import Case, Value


def floats(value: Value) -> Array:
    """An exact value as an array with the axes (sample, point of a box, row, column)."""
    if isinstance(value, fmpq_mat):
        entries = np.array(list(map(float, value.entries())))
        return entries.reshape(1, 1, value.nrows(), value.ncols())
    return np.full((1, 1, 1, 1), value if isinstance(value, int) else float(value))


@dataclass(frozen=True)
class Numerical:
    """The meaning of an irrational function, on arrays with the axes of `floats`."""

    compute: Callable[..., Any]
    shape: Shape

    def __call__(self, _: Case, *values: Value) -> Any:
        result = self.compute(*map(floats, values))[0, 0]
        return float(result[0, 0]) if self.shape == SCALAR else result


def numerical(
    name: str,
    latex: str,
    compute: Callable[..., Any],
    shape: Shape = SCALAR,
    binds: Sequence[Term] = (),
) -> Notion[Term]:
    """A function that is computed in floats. On an exact example its value is rounded."""
    return function(name, latex, shape, Numerical(compute, shape), binds)


frobenius = numerical(
    "Frobenius norm",
    r"\left\| #1 \right\|_F",
    lambda matrix: np.sqrt((matrix * matrix).sum(axis=(2, 3), keepdims=True)),
)


def magnitude(error: Term) -> Term:
    """The absolute value of a scalar, or the Frobenius norm of anything else."""
    return abs(error) if error.shape == SCALAR else frobenius(error)


def measured(node: Node) -> Term | None:
    """X, if `node` is the magnitude of X."""
    candidate = node.data is frobenius.symbol or (
        node.op is Operator.NAMED and node.body.op is Operator.WHEN
    )
    return error if candidate and node is magnitude(error := node.terms[-1]) else None
