"""Output densities in high precision, and their kernel (1) by quadrature or summation."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from mpmath import mp

from numeric.emissions import Categorical, Emission, Gaussian, Poisson
from numeric.errors import InputError
from verify.oracles.exact import Array, rational

DIGITS = 40


def real(number: Any) -> Any:
    """An integer, float or Fraction as an mpf of the working precision."""
    if isinstance(number, int | float):
        return mp.mpf(number)
    value = rational(number)
    return mp.mpf(int(value.p)) / int(value.q)


def log_density(emission: Emission, y: Any) -> Any:
    """log f_θ(y) as an mpf, for one observation; minus infinity outside the support."""
    with mp.workdps(DIGITS):
        point = [real(value) for value in np.ravel(y).tolist()]
        size = np.size(emission.mean) if isinstance(emission, Gaussian) else 1
        if len(point) != size:
            raise InputError(f"an observation has {len(point)} coordinates, not {size}")
        if isinstance(emission, Gaussian):
            return _log_gaussian(emission, point)
        if point[0] < 0 or not mp.isint(point[0]):
            return mp.ninf
        return mp.log(_mass(emission, int(point[0])))


def kernel_matrix(emissions: Sequence[Emission]) -> Array:
    """(1) for every pair, as an array of mpf."""
    return np.array([[kernel(f, g) for g in emissions] for f in emissions], dtype=object)


@lru_cache(maxsize=4096)
def kernel(f: Emission, g: Emission) -> Any:
    """(1): the integral, or the sum, of f·g, as an mpf."""
    with mp.workdps(DIGITS):
        if isinstance(f, Gaussian) and isinstance(g, Gaussian):
            return _gaussian_kernel(f, g)
        if isinstance(f, Categorical) and isinstance(g, Categorical):
            counts = range(len(f.probabilities))
        elif isinstance(f, Poisson) and isinstance(g, Poisson):
            # The terms peak at the geometric mean of the rates, and are negligible past `reach`.
            peak = int(mp.sqrt(real(f.rate) * real(g.rate)))
            reach = 12 * int(mp.sqrt(peak)) + 40
            counts = range(max(0, peak - reach), peak + reach)
        else:
            raise InputError(f"{f} and {g} are not densities on the same space")
        return mp.fsum(_mass(f, count) * _mass(g, count) for count in counts)


@lru_cache(maxsize=4096)
def _mass(emission: Poisson | Categorical, count: int) -> Any:
    if isinstance(emission, Poisson):
        rate = real(emission.rate)
        return mp.exp(-rate) * rate**count / mp.factorial(count)
    masses = emission.probabilities
    return real(masses[count]) if count < len(masses) else mp.zero


def _log_gaussian(emission: Gaussian, point: list[Any]) -> Any:
    mean, rows, log_peak = _bell(emission)
    offsets = [value - centre for value, centre in zip(point, mean, strict=True)]
    return log_peak - mp.fsum((mp.fdot(row, offsets) for row in rows), squared=True) / 2


@lru_cache(maxsize=256)
def _bell(emission: Gaussian) -> tuple[Any, ...]:
    """The standard form as lists, which are faster than matrices, and the log-density at m."""
    mean, whitener = _standard_form(emission)
    peak = mp.fprod(mp.npdf(0) * whitener[i, i] for i in range(whitener.rows))
    return list(mean), whitener.tolist(), mp.log(peak)


@lru_cache(maxsize=256)
def _standard_form(emission: Gaussian) -> tuple[Any, Any]:
    """The mean m and the triangular W for which W(Y − m) is standard normal."""
    if emission.covariance is None:
        return mp.matrix([emission.mean]), mp.matrix([1 / mp.mpf(emission.sd)])
    # Factoring the correlations keeps mpmath's absolute tolerances clear of the units.
    covariance = mp.matrix(emission.covariance)
    scale = mp.diag([1 / mp.sqrt(covariance[i, i]) for i in range(covariance.rows)])
    return mp.matrix(emission.mean), mp.cholesky(scale * covariance * scale) ** -1 * scale


def _gaussian_kernel(f: Gaussian, g: Gaussian) -> Any:
    """In coordinates where f is standard and g's axes are the axes, the integral factors."""
    (mean_f, white_f), (mean_g, white_g) = _standard_form(f), _standard_form(g)
    relative = white_f * white_g**-1
    variances, axes = mp.eigsy(relative * relative.T)
    offsets = axes.T * white_f * (mean_g - mean_f)
    return mp.fprod(
        white_f[i, i] * _line_integral(offsets[i], mp.sqrt(variances[i]))
        for i in range(white_f.rows)
    )


def _line_integral(mean: Any, sd: Any) -> Any:
    """∫ N(z; 0, 1) N(z; mean, sd²) dz by the trapezoid rule, on a grid around the peak.

    On a bell of width w the rule's relative error is about exp(−2π²w²/step²), here 10⁻⁵³.
    """
    peak, step = mean / (1 + sd**2), 0.4 * sd / mp.sqrt(1 + sd**2)
    grid = (peak + k * step for k in range(-36, 37))
    product = (mp.exp(-(z * z + ((z - mean) / sd) ** 2) / 2) for z in grid)
    return step * mp.fsum(product) / (2 * mp.pi * sd)
