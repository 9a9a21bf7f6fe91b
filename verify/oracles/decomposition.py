"""The parts of Lemma 1, entry by entry from definitions (2)-(7). The aliased states come last."""

from fractions import Fraction
from typing import Any

import numpy as np

from verify.oracles.chain import stationary
from verify.oracles.exact import fractions, transition_matrix


def decomposition(chain: Any, beta: Fraction | None = None) -> dict[str, Any]:
    """β, Ā, δout, δin and κ in Fractions, for a model or its matrix A. `beta` overrides (2)."""
    transition = fractions(transition_matrix(chain))
    if beta is None:
        first, last = stationary(chain)[-2:]
        beta = first / (first + last)
    into_pair = transition[-2] + transition[-1]
    alpha = np.array([p / q if q else 0 for p, q in zip(transition[-2], into_pair, strict=True)])
    rows = np.vstack([transition[:-2], into_pair])
    excess = (alpha - beta) * into_pair
    return {
        "beta": beta,
        "merged": np.column_stack([rows[:, :-2], beta * rows[:, -2] + (1 - beta) * rows[:, -1]]),
        "delta_out": rows[:, -2] - rows[:, -1],
        "delta_in": np.append(excess[:-2], beta * excess[-2] + (1 - beta) * excess[-1]),
        "kappa": excess[-2] - excess[-1],
    }
