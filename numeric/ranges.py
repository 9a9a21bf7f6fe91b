"""The least and greatest value of each entry of A_H over Γ_H.

Every entry is monotone in x or in y, so its extremes lie on the boundary. Most lie at vertices.
The exceptions are the critical points below, which can be irrational.
"""

from fractions import Fraction
from typing import Any

import numpy as np

from numeric.aliasing import AliasedEntries
from numeric.arithmetic import Array, denoised, is_exact
from numeric.block import Block
from numeric.region import FeasibleRegion, Point
from numeric.surds import square_root


def extremes(
    transition: Array, entries: AliasedEntries, region: FeasibleRegion
) -> tuple[Array, Array]:
    """For a minimal model. Exact entries are Fractions, or Surds where they are irrational."""
    bounds = transition.copy(), transition.copy()
    if len(region.vertices) == 1:
        return bounds
    first, second = entries.pair

    def record(index: tuple[Any, Any], values: Array) -> None:
        values = denoised(values.astype(transition.dtype))
        bounds[0][index], bounds[1][index] = values.min(axis=0), values.max(axis=0)

    xs, ys = np.array(region.vertices, dtype=transition.dtype).T
    for state, ts in (first, xs), (second, ys):
        ends = np.array([ts.min(), ts.max()])
        record((entries.others, state), entries.leaving[1] + np.outer(ends, entries.delta_out))

    inflow, alpha = entries.entering.sum(axis=0), entries.alpha
    shares = [(alpha - y) / (x - y) for x, y in zip(xs, ys, strict=True)]
    shares = np.array(shares + _tangent_shares(alpha, region))
    sources, inflow = entries.others[inflow != 0], inflow[inflow != 0]
    record((first, sources), inflow * shares)
    record((second, sources), inflow * (1 - shares))

    points = [*region.vertices, *_block_peaks(region)]
    blocks = np.array([region.block.transformed(*point).entries for point in points])
    record(([first, first, second, second], [first, second, first, second]), blocks)
    return bounds


def _tangent_shares(alpha: Array, region: FeasibleRegion) -> list[Array]:
    """The new α of (40) where a line through (α, α) touches a curved edge, or at its nearer end."""
    block = region.block
    if not (block.reverses and block.delta):
        return []
    number, root = (Fraction, square_root) if is_exact(alpha) else (float, np.sqrt)
    block = Block(*map(number, block.entries))
    a, b, c, d = block.entries
    # On either curve the share is stationary at t = α + e, where
    # δ(a − b − δα)e² + 2δφe + sφ = 0, with s = mass(α) and φ = excess(α, α).
    # The discriminant is 4δφ(bc − ad), so a tangent exists only where δφ > 0.
    curvature = np.maximum(block.delta * block.excess(alpha, alpha) * (b * c - a * d), number(0))
    spread = np.vectorize(root, otypes=[alpha.dtype])(curvature)
    pull = block.delta * block.excess(alpha, alpha)
    shares = []
    for divisor in pull + spread, pull - spread:
        # Where there is no tangent any point of the edge will do: it changes no extreme.
        divisor = np.where(divisor == 0, 1, divisor)
        touch = alpha - block.mass(alpha) * block.excess(alpha, alpha) / divisor
        for axis, arc in enumerate(region.arcs):
            if len(arc) > 1:
                ends = sorted(number(point[axis]) for point in arc)
                t = np.minimum(np.maximum(touch, ends[0]), ends[-1])
                image = block.excess(t, 0) / block.mass(t)
                x, y = (image, t) if axis else (t, image)
                shares.append((alpha - y) / (x - y))
    return shares


def _block_peaks(region: FeasibleRegion) -> list[Point]:
    """Where an off-diagonal entry of the block peaks along a straight edge of Γ1."""
    block, peaks = region.block, []
    if not block.delta:
        return []
    upright = block.delta > 0
    for t in (region.x_min, region.x_max) if upright else (region.y_min, region.y_max):
        if (square := -block.excess(t, t) / block.delta) > 0:
            width = square_root(square)
            peaks.append((t, t - width) if upright else (t + width, t))
    return [point for point in peaks if region.contains(*point)]
