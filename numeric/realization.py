"""An HMM as a linear system: the spaces that its output sequences reach and tell apart."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from numeric.arithmetic import Array, alike, from_flint, identity, is_exact, product, rank, to_flint
from numeric.emissions import Categorical, Emission, output_table
from numeric.model import DOUBLE_TOLERANCE, HMM


def coordinates(emissions: Sequence[Emission], like: Array) -> Array:
    """Column s is the density of state s in a basis of linearly independent functions.

    Distinct Gaussians, and distinct Poissons, are independent, so they serve as the basis.
    """
    if isinstance(emissions[0], Categorical):
        categorical: Sequence[Any] = emissions
        return output_table(categorical).T
    index = {emission: row for row, emission in enumerate(dict.fromkeys(emissions))}
    return identity(len(index), like)[:, [index[emission] for emission in emissions]]


def independent_outputs(model: HMM) -> bool:
    """Whether the model's distinct emissions are linearly independent."""
    if not isinstance(model.emissions[0], Categorical):
        return True
    table = coordinates(model.distinct, model.transition)
    return rank(table, DOUBLE_TOLERANCE) == len(model.distinct)


def has_full_rank(model: HMM, start: Array) -> bool:
    """Whether no linear system with fewer than n states, HMM or not, has this output law."""
    table = coordinates(model.emissions, model.transition)
    transition, table, start = alike(model.transition, table, start)
    tolerance = max(model.tolerance, DOUBLE_TOLERANCE)
    observed = forward_span(transition.T, table, start * 0 + 1, tolerance)
    return len(observed) == len(forward_span(transition, table, start, tolerance)) == model.n


def forward_span(transition: Array, table: Array, start: Array, tolerance: float) -> Array:
    """Rows that span T(y_k) A ⋯ A T(y_0)·start over all output sequences, as in (34)."""
    step = to_flint(transition.T)
    basis, fresh = table[:0], start[None]
    while len(fresh):
        candidates = (table[:, None] * fresh).reshape(-1, len(start))
        basis, added = _extended(basis, candidates[candidates.astype(bool).any(axis=1)], tolerance)
        fresh = product(added, step) if len(basis) < len(start) else added[:0]
    return basis


def _extended(basis: Array, candidates: Array, tolerance: float) -> tuple[Array, Array]:
    """A basis that also spans `candidates`, and the rows of it that are new."""
    if is_exact(basis):
        echelon, size = to_flint(np.concatenate([basis, candidates])).rref()
        wider = from_flint(echelon)[:size]
        old, new = (rows.astype(bool).argmax(axis=1) for rows in (basis, wider))
        return wider, wider[~np.isin(new, old)]
    for _ in range(2):  # A second pass restores the orthogonality that cancellation lost.
        candidates = candidates - candidates @ basis.T @ basis
    _, sizes, directions = np.linalg.svd(candidates, full_matrices=False)
    added = directions[sizes > tolerance]
    return np.concatenate([basis, added]), added
