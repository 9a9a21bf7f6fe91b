"""The empirical moments of Section 5, in one pass and in memory that does not grow with T."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from numeric.arithmetic import Array
from numeric.densities import Densities
from numeric.emissions import Emission, kernel_matrix
from numeric.errors import InputError
from numeric.limits import MAX_MOMENT_OUTPUTS
from numeric.moments import Moments
from numeric.observations import Observations, as_sequences, block_length
from numeric.stochastic import distribution

_LAGS = 3
_GROUP_CELLS = 100_000


def empirical_moments(
    y: Observations, emissions: Sequence[Emission], weights: ArrayLike
) -> Moments:
    """Averages of f_i(Y_l+t) f_j(Y_l) and of f_i(Y_l+2) f_c(Y_l+1) f_j(Y_l).

    `emissions` is θ̄ and `weights` is π̄. The result's ``M`` and ``G`` are (25) and (26). With
    several sequences, the averages take every term that lies within one of them.
    """
    size = len(emissions)
    if not 0 < size <= MAX_MOMENT_OUTPUTS:
        raise InputError(f"moments need 1 to {MAX_MOMENT_OUTPUTS} outputs, not {size:,}")
    kernel, mixture = kernel_matrix(emissions), distribution(weights, "the weights")
    if len(set(emissions)) < size:
        raise InputError("list each emission once: aliased states count as one output")
    if len(mixture) != size:
        raise InputError(f"there are {size} emissions but {len(mixture)} weights")
    sequences = as_sequences(y, emissions[0])
    lengths = np.array([len(sequence) for sequence in sequences.arrays])
    terms = np.maximum(lengths[:, None] - np.arange(1, _LAGS + 1), 0).sum(axis=0)
    if not terms[-1]:
        raise InputError(f"moments need a sequence of at least {_LAGS + 1} observations")

    densities = Densities(emissions)
    sums = np.zeros((_LAGS + size, size, size))
    window = np.zeros((size, _LAGS))
    for block in sequences.blocks(block_length(2 * size)):
        values = densities.at(block)
        ends = block.last[: sequences.length - block.start - 1].nonzero()[0]
        if ends.size:
            # Zeros between sequences cancel every product that would span two of them.
            values = np.insert(values, np.repeat(ends + 1, _LAGS), 0, axis=1)
        window = np.concatenate([window[:, -_LAGS:], values], axis=1)
        _add_products(window, sums)
    if not np.isfinite(sums).all():
        raise InputError("products of the densities overflow; give the observations in other units")
    pairs, triples = sums[:_LAGS] / terms[:, None, None], sums[_LAGS:] / terms[1]
    return Moments(kernel, mixture, pairs, triples)


def _add_products(window: Array, sums: Array) -> None:
    """Add each product whose latest factor is past the first `_LAGS` columns of `window`."""
    now, *earlier = (window[:, _LAGS - lag : window.shape[1] - lag] for lag in range(_LAGS + 1))
    size, length = now.shape
    # One tall matrix product is twice as fast as several flat ones, while it fits in the cache.
    group = _GROUP_CELLS // now.size + _LAGS
    for start in range(0, len(sums), group):
        factors = np.empty((len(sums[start : start + group]), size, length))
        for k, factor in enumerate(factors, start):
            if k < _LAGS:
                factor[:] = earlier[k]
            else:
                np.multiply(earlier[0][k - _LAGS], earlier[1], out=factor)
        sums[start : start + group] += (
            (factors.reshape(-1, length) @ now.T).reshape(-1, size, size).mT
        )
