"""From Ā, σ, u, v and κ to A: the family (33), and the search (63) for its γ and β."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike

from numeric.arithmetic import Array
from numeric.decomposition import compose
from numeric.errors import InputError
from numeric.maximin import least, maximize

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
        """(63): the global maximum of h on [0, `gamma_limit`] × [0, 1]."""
        if not (np.isfinite(self._entries).all() and 0 < gamma_limit < np.inf):
            raise InputError("(63) needs finite estimates, and a positive limit on γ")
        found = maximize(self._entries, gamma_limit, 1)
        return Solution(found.x, found.y, found.value, found.bound)

    @cached_property
    def _entries(self) -> Array:
        """The entries of γ A′_H that can be least, with the coefficient of γᵃ βᵇ at [k, a, b]."""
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
        # Away from the aliased rows and columns an entry is γ Ā_ij, so the smallest stands for all.
        needed = np.logical_or.outer(b, b)
        if size > 1:
            needed[divmod(int(self.merged[:-1, :-1].argmin()), size - 1)] = True
        return np.moveaxis(entries[:, :, needed], 2, 0).copy()
