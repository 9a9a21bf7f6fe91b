"""Models that every run uses, whatever its seed."""

from fractions import Fraction
from typing import Any

import numpy as np

from numeric.emissions import Categorical
from numeric.model import HMM
from verify.conformance.cases.case import ConformanceCase
from verify.oracles.exact import Array
from verify.strategies.written_models import exact, model, normals


def seeing(hmm: HMM, *sequences: Any, dtype: Any = float) -> ConformanceCase:
    return ConformanceCase(hmm, tuple(np.array(y, dtype=dtype) for y in sequences))


SECTION_6_ROWS = ".3 .25 0 .8; .6 .25 .2 0; 0 .5 .1 .1; .1 0 .7 .1"
UNIFORM = "1/4 1/4 1/4 1/4"
SECTION_6 = model(SECTION_6_ROWS, normals(3, 6, 0, 0))
SECTION_6_UNIFORM = model(SECTION_6_ROWS, SECTION_6.emissions, UNIFORM)
CYCLE = model("0 0 1; 1 0 0; 0 1 0", normals(0, 0, 3), "1 0 0")
TWO_COINS = model(
    ".7 .4; .3 .6", [Categorical(exact(".1 .4 .5")), Categorical(exact(".6 .3 .1"))], ".6 .4"
)


def stuck(gap: float) -> HMM:
    """Two states that are never left, with unit Gaussians at 0 and `gap`."""
    return model("1 0; 0 1", normals(0, gap), "1/2 1/2")


def even_chain(n: int) -> Array:
    """Each state is twice as likely to stay as to move to any one other."""
    return np.asarray((1 + np.eye(n, dtype=int)) * Fraction(1, n + 1))
