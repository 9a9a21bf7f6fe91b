"""The matrices A_H of (9), and the test of whether two models have one output law."""

from typing import Any

import numpy as np

from numeric.aliasing import aliased_pair
from numeric.arithmetic import Array, alike, as_numbers, difference, zeros
from numeric.errors import InputError
from numeric.model import DOUBLE_TOLERANCE, HMM
from numeric.realization import coordinates, forward_vectors


def transformed(model: HMM, x: Any, y: Any) -> Array:
    """A_H(x, y) = S⁻¹ A S for τ_{n−1} = x and τ_n = y. Its entries may be negative."""
    first, second = pair = list(aliased_pair(model))
    transition, (x, y) = alike(model.transition, as_numbers([x, y], "(x, y)"))
    if x == y:
        raise InputError("S is singular when τ_{n−1} = τ_n")
    result = transition.copy()
    base, slope = transition[:, second], transition[:, first] - transition[:, second]
    result[:, first], result[:, second] = base + x * slope, base + y * slope
    top, bottom = result[pair]
    result[first] = ((1 - y) * top - y * bottom) / (x - y)
    result[second] = (x * bottom - (1 - x) * top) / (x - y)
    return result


def are_equivalent(a: HMM, b: HMM) -> bool:
    """Whether two HMMs of any size, each from its own start, give every sequence one density.

    The answer is exact for exact models, and otherwise holds to within their tolerance.
    """
    one, other = a.emissions[0], b.emissions[0]
    if (one.family, one.shape) != (other.family, other.shape):
        return False
    left, right, *starts = alike(a.transition, b.transition, a.initial, b.initial)
    # Run side by side, the two models must give equal sums on every forward vector.
    joint = zeros((a.n + b.n, a.n + b.n), left)
    joint[: a.n, : a.n], joint[a.n :, a.n :] = left, right
    table = coordinates(a.emissions + b.emissions, joint)
    joint, table, start = alike(joint, table, np.concatenate(starts))
    tolerance = 0 if joint.dtype == object else max(a.tolerance, b.tolerance, DOUBLE_TOLERANCE)
    vectors = forward_vectors(joint, table, start, tolerance)
    gaps = difference(vectors[:, : a.n].sum(axis=1), vectors[:, a.n :].sum(axis=1), tolerance)
    return not any(gaps)
