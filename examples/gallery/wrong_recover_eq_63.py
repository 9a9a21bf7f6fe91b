"""Searches γ ≤ 2/σ, as (63) is printed. Erratum eq-63."""

import numpy as np
import textbook

convention = "column"


def recover(merged, R2, kappa):
    return textbook.recover(merged, R2, kappa, largest_gamma=2 / np.linalg.norm(R2, 2))
