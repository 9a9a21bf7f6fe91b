"""Every emission's density at every observation of a block."""

from collections.abc import Sequence
from math import factorial, log

import numpy as np

from numeric.arithmetic import Array
from numeric.compiled import compiled
from numeric.emissions import Emission, Gaussian

_TAYLOR = tuple(1 / factorial(power) for power in range(13, -1, -1))
_LOG2_E = 1 / log(2)
# log 2 in two parts. The first has so few bits that a whole multiple of it is exact.
_LOG_2_HIGH, _LOG_2_LOW = 6.93147180369123816490e-01, 1.90821492927058770002e-10


def log_densities(emissions: Sequence[Emission], values: Array) -> tuple[Array, Array]:
    """A table with a row for each emission, and the column of it that each observation takes.

    Counts and symbols repeat, so each is evaluated once.
    """
    if isinstance(emissions[0], Gaussian):
        points, columns = values, np.arange(len(values), dtype=np.uintp)
    elif (high := values.max()) - (low := values.min()) < len(values):
        points, columns = low + np.arange(high - low + 1), (values - low).astype(np.uintp)
    else:
        points, found = np.unique(values, return_inverse=True)
        columns = found.astype(np.uintp)
    table = np.empty((len(emissions), len(points)))
    with np.errstate(over="ignore"):
        for row, emission in zip(table, emissions, strict=True):
            row[:] = emission.log_density(points)
    return table, columns


def exponential(logs: Array) -> Array:
    """exp of a C-ordered array, to two units in the last place; 0 below -700 and for NaN.

    NumPy's float64 exp uses vector instructions only with AVX-512. Without them it would take
    longer than the whole forward recursion.
    """
    result = np.empty(logs.shape)
    _exponential(logs.ravel(), result.ravel())
    return result


@compiled
def _exponential(logs: Array, out: Array) -> None:
    for k in range(len(logs)):
        x = logs[k] if logs[k] < 709 else 709.0
        x = x if x > -700 else -700.0
        whole = np.int32(np.floor(x * _LOG2_E + 0.5))
        rest = x - whole * _LOG_2_HIGH - whole * _LOG_2_LOW
        series = 0.0
        for coefficient in _TAYLOR:
            series = series * rest + coefficient
        power_of_two = np.int64((whole + 1023) << 52).view(np.float64)
        out[k] = series * power_of_two if logs[k] > -700 else 0.0
