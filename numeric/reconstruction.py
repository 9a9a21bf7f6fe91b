"""From Ā, σ, u, v and κ to A: the family (33), and the search (63) for its γ and β."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from math import sqrt

import numpy as np
from numpy.polynomial.polynomial import polyval
from numpy.typing import ArrayLike

from numeric._arithmetic.arrays import Array
from numeric._arithmetic.branch_and_bound import Ceiling, interval_maximum, least, maximize
from numeric.decomposition import compose
from numeric.errors import InputError

GAMMA_LIMIT = sqrt(2)
"""γ = ‖δout‖ is the distance between two distributions. The printed limit 2/σ can be too small."""


@dataclass(frozen=True)
class Solution:
    """The maximiser of (63)."""

    gamma: float
    beta: float
    h: float
    """The maximum. It is negative if no matrix of the family is free of negative entries."""
    bound: float
    """The search has shown that h is nowhere above this."""


@dataclass(frozen=True, eq=False)
class Factors:
    """The parts of (31) that moments determine, exact or estimated. n̄ is the last index."""

    merged: Array
    sigma: float
    u: Array
    v: Array
    kappa: float

    def transition(self, gamma: float, beta: float) -> Array:
        """A′_H(γ′, β′) of (33), for γ′ > 0. Its entries may be negative."""
        return compose(self.merged, gamma * self.u, self.sigma / gamma * self.v, self.kappa, beta)

    def h(self, gamma: ArrayLike, beta: ArrayLike) -> Array:
        """The least entry of γ′ A′_H(γ′, β′), for numbers or for arrays that broadcast."""
        gammas, betas = np.broadcast_arrays(np.asarray(gamma, float), np.asarray(beta, float))
        return least(self._entries, gammas.ravel(), betas.ravel()).reshape(gammas.shape)

    def solve(self, gamma_limit: float = GAMMA_LIMIT) -> Solution:
        """(63): the global maximum of h on [0, `gamma_limit`] × [0, 1].

        The search stops when `h` and `bound` agree to 10⁻¹² of h's largest coefficient or, along
        some level ridges, at 4,096 cells a level. If several points share the maximum, one is
        returned.
        """
        if not (np.isfinite(self._entries).all() and 0 < gamma_limit < np.inf):
            raise InputError("(63) needs finite estimates, and a positive limit on γ")
        found = maximize(self._entries, gamma_limit, 1, self._ceiling(gamma_limit))
        return Solution(found.x, found.y, found.value, found.bound)

    def _ceiling(self, gamma_limit: float) -> Ceiling:
        """Off the diagonal, row n−1 of γ A′_H depends only on x = γβ, and row n on x = γ(1 − β).

        So h is often level along a whole curve, where a bound in one variable is exact. The
        diagonal entry is the other aliased one plus γ times a line in x. It matters only where
        that line is negative, and is then greatest at the least γ, which is at least x.
        """

        @cache
        def rows() -> list[tuple[Callable[[Array, Array], Array], Array, Array]]:
            first, second = self._matrix[:, :, -2].sum(axis=1).T, self._matrix[:, 0, -1].T
            return [
                (interval_maximum(row, gamma_limit), row[beside], (row[own] - row[beside])[1:])
                for row, own, beside in [(first, -2, -1), (second, -1, -2)]
            ]

        def ceiling(low: Array, high: Array) -> Array:
            bounds = []
            for (whole, beside, line), shares in zip(
                rows(), [(low[1], high[1]), (1 - high[1], 1 - low[1])], strict=True
            ):
                ends = low[0] * shares[0], high[0] * shares[1]
                bounds += [whole(*ends), _bent_maximum(beside, line, low[0], *ends)]
            return np.asarray(np.min(bounds, axis=0))

        return ceiling

    @cached_property
    def _matrix(self) -> Array:
        """γ A′_H as a polynomial: ``[a, b]`` is the matrix that multiplies γᵃ βᵇ."""
        size = len(self.u)
        B = np.eye(size)[:, [*range(size), size - 1]]
        b = np.array([0.0] * (size - 1) + [1, -1])
        # C_β = C[0] + β C[1], and c_β = c[0] + β c[1].
        C = np.array([B.T * (b <= 0)[:, None], np.outer(b, B[:, -1])])
        c = np.array([b > 0, -B[-1]])
        entries = np.zeros((3, 3, size + 1, size + 1))
        entries[0, 0] = self.sigma * np.outer(b, self.v @ B)
        entries[1, :2] = C @ self.merged @ B + self.kappa * b[:, None] * c[:, None]
        for power, column in enumerate(C @ self.u):
            entries[2, power : power + 2] += column[:, None] * c[:, None]
        return entries

    @cached_property
    def _entries(self) -> Array:
        """The entries of `_matrix` that can be least, each with its 3×3 coefficients."""
        others = len(self.u) - 1
        needed = np.ones((others + 2, others + 2), dtype=bool)
        # Away from the aliased rows and columns an entry is γ Ā_ij, so the smallest stands for all.
        if others:
            needed[:others, :others] = False
            needed[divmod(int(self.merged[:-1, :-1].argmin()), others)] = True
        return np.moveaxis(self._matrix[:, :, needed], 2, 0).copy()


def _bent_maximum(quadratic: Array, line: Array, weight: Array, low: Array, high: Array) -> Array:
    """The maximum on each interval of ``quadratic(x) + weight * min(line(x), 0)``."""
    _, slope, square = quadratic
    with np.errstate(all="ignore"):
        turns = -line[0] / line[1], -slope / square / 2, -(slope + weight * line[1]) / square / 2
    x = np.fmin(np.fmax(np.broadcast_arrays(low, high, *turns), low), high)
    return np.asarray((polyval(x, quadratic) + weight * polyval(x, line).clip(max=0)).max(axis=0))
