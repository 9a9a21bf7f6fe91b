"""Empirical moments as plain averages in high precision, and (16)-(20) in exact arithmetic."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from mpmath import mp

from numeric.emissions import Emission
from verify.oracles.densities import DIGITS, log_density
from verify.oracles.exact import Array, fractions, rational_matrix


def empirical_moments(emissions: Sequence[Emission], y: Array) -> dict[str, Array]:
    """``pairs[t − 1]`` and ``triples[c]`` in mpf, with the later time on the row index."""
    m = len(emissions)
    with mp.workdps(DIGITS):
        f = [[mp.exp(log_density(emission, point)) for emission in emissions] for point in y]

        def average(*factors: tuple[int, int]) -> Any:
            """Of the product of f_i(Y_{l + lag}) over the factors (i, lag)."""
            starts = range(len(y) - max(lag for _, lag in factors))
            terms = (mp.fprod(f[start + lag][i] for i, lag in factors) for start in starts)
            return mp.fsum(terms) / len(starts)

        pairs = [average((j, 0), (i, t)) for t, i, j in product((1, 2, 3), range(m), range(m))]
        triples = [average((j, 0), (c, 1), (i, 2)) for c, i, j in product(range(m), repeat=3)]
    return {"pairs": np.reshape(pairs, (3, m, m)), "triples": np.reshape(triples, (m, m, m))}


def residuals(kernel: Array, weights: Array, pairs: Array, triples: Array) -> dict[str, Any]:
    """R⁽²⁾, R⁽³⁾ and every F⁽ᶜ⁾ in Fractions, and the largest singular value of R⁽²⁾ in mpf."""
    left = rational_matrix(kernel).inv()
    right = left * rational_matrix(np.diag(weights)).inv()
    m1, m2, m3, *g = (left * rational_matrix(raw) * right for raw in (*pairs, *triples))
    r2 = fractions(m2 - m1 * m1)
    with mp.workdps(DIGITS):
        sigma = max(mp.svd_r(mp.matrix(r2.tolist()), compute_uv=False))
    return {
        "R2": r2,
        "R3": fractions(m3 - m2 * m1 - m1 * m2 + m1 * m1 * m1),
        "F": [
            fractions(g[c] - m1 * rational_matrix(np.diag(column)) * m1)
            for c, column in enumerate(kernel.T)
        ],
        "sigma": sigma,
    }
