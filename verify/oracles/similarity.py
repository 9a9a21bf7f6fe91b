"""A_H (9) by inverting S, and membership of Γ_H (10). The last two states are the aliased ones."""

from typing import Any

from flint import fmpq_mat

from numeric.errors import InputError
from verify.oracles.exact import Array, fractions, rational, transition_matrix


def transformed(chain: Any, x: Any, y: Any) -> Array:
    """(9): S⁻¹AS in Fractions at (τ_{n−1}, τ_n) = (x, y), for a model or its matrix A."""
    return fractions(_conjugate(chain, x, y))


def feasible(chain: Any, x: Any, y: Any) -> bool:
    """(10): whether x > y and A_H(x, y) ≥ 0."""
    return rational(x) > rational(y) and min(_conjugate(chain, x, y).entries()) >= 0


def _conjugate(chain: Any, x: Any, y: Any) -> fmpq_mat:
    transition, x, y = transition_matrix(chain), rational(x), rational(y)
    if x == y:
        raise InputError(f"S is singular where its two parameters are equal, here both {x}")
    n = transition.nrows()
    s = fmpq_mat(n, n, [int(i == j) for i in range(n) for j in range(n)])
    s[n - 2, n - 2], s[n - 2, n - 1] = x, y
    s[n - 1, n - 2], s[n - 1, n - 1] = 1 - x, 1 - y
    return s.inv() * transition * s
