"""The global maximum, over a rectangle, of the least of several biquadratic polynomials.

The least of smooth functions has kinks, on which local solvers stall, and it can have several
peaks. So this is branch and bound: split the rectangle into cells, bound the function on each,
and go on only with the cells that might beat the best point so far.
"""

from dataclasses import dataclass

import numpy as np

from numeric.arithmetic import Array

TOLERANCE = 1e-12
"""The gap at which the search stops, relative to the largest coefficient."""

_SPLIT = 6
_TICKS = (np.arange(_SPLIT) * 2 + 1) / _SPLIT - 1
_CHILDREN = np.stack(np.meshgrid(_TICKS, _TICKS)).reshape(2, 1, -1)
_DERIVATIVE = np.diag([1.0, 2.0], 1)
# Cells kept at each level. A wider search runs only if the narrower one left a gap.
_WIDTHS = 16, 256, 4096


@dataclass(frozen=True)
class Maximum:
    x: float
    y: float
    value: float
    bound: float
    """No point of the rectangle has a larger value than this, rounding apart."""


def least(polynomials: Array, x: Array, y: Array) -> Array:
    """The minimum over k of the sum of ``polynomials[k, a, b] * x**a * y**b``, at each point."""
    return np.asarray((polynomials.reshape(-1, 9) @ _monomials(x, y)).min(axis=0))


def maximize(polynomials: Array, width: float, height: float) -> Maximum:
    """The maximum of `least` on [0, width] × [0, height], approached from the inside."""
    sides = np.array([width, height])
    powers = sides[:, None] ** np.arange(3)
    on_square = polynomials * np.outer(*powers)
    tolerance = TOLERANCE * abs(on_square).max()
    best = Maximum(0.5, 0.5, -np.inf, np.inf)
    for cells in _WIDTHS:
        best = _search(on_square, cells, tolerance, best)
        if best.bound <= best.value + tolerance:
            break
    return Maximum(best.x * width, best.y * height, best.value, best.bound)


def _search(polynomials: Array, cells: int, tolerance: float, known: Maximum) -> Maximum:
    """Branch and bound on the unit square. Each cell that is left behind enters the bound."""
    by_x, by_y = _DERIVATIVE @ polynomials, polynomials @ _DERIVATIVE.T
    jets = np.stack([polynomials, by_x, by_y]).reshape(-1, 9)
    # Within r of a point, a polynomial is within curvature · r² of its tangent plane.
    second = _DERIVATIVE @ by_x / 2, _DERIVATIVE @ by_y, by_y @ _DERIVATIVE.T / 2
    curvature = abs(np.stack(second)).sum(axis=(0, 2, 3))
    (x, y), value, bound = (known.x, known.y), known.value, -np.inf
    centres, radius = np.full((2, 1), 0.5), 0.5
    while centres.size:
        centres = (centres[:, :, None] + radius * _CHILDREN).reshape(2, -1)
        radius /= _SPLIT
        planes = (jets @ _monomials(*centres)).reshape(3, len(polynomials), -1)
        values = planes[0].min(axis=0)
        if values[top := values.argmax()] > value:
            (x, y), value = centres[:, top].tolist(), float(values[top])
        planes[0] += curvature[:, None] * radius**2
        planes[1:] *= radius
        bounds = _upper_bounds(planes)
        order = np.argsort(-bounds, kind="stable")
        kept = min(cells, np.count_nonzero(bounds > value + tolerance))
        if kept < len(order):
            bound = max(bound, float(bounds[order[kept]]))
        centres = centres[:, order[:kept]]
    return Maximum(x, y, value, max(value, min(bound, known.bound)))


def _upper_bounds(planes: Array) -> Array:
    """For each cell, a bound over [-1, 1]² on the least of the planes (height, slope, slope).

    The least is at most any one plane, and at most any mixture of two. Along a ridge only a
    mixture is tight, and the best one is level in x or in y.
    """
    cells = np.arange(planes.shape[2])
    peaks = _peak(planes)
    first = planes[:, peaks.argmin(axis=0), cells][:, None]
    steps = planes - first
    bounds = peaks.min(axis=0)
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        shares = np.fmin(np.fmax(-first[1:] / steps[1:], 0), 1)
    for share in shares:
        bounds = np.minimum(bounds, _peak(first + share * steps).min(axis=0))
    return np.asarray(bounds)


def _peak(planes: Array) -> Array:
    return np.asarray(planes[0] + abs(planes[1]) + abs(planes[2]))


def _monomials(x: Array, y: Array) -> Array:
    one = np.ones(len(x))
    return np.asarray(np.array([one, x, x * x])[:, None] * np.array([one, y, y * y])).reshape(9, -1)
