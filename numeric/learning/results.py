"""What `detect_aliasing` and `learn` return."""

from dataclasses import dataclass
from typing import Literal

from numeric._arithmetic.arrays import Array
from numeric.emissions import Emission
from numeric.learning.symbols import Symbols
from numeric.model import HMM

Verdict = Literal["aliased", "not-aliased", "undecided", "outside-model"]
Method = Literal["likelihood", "paper"]


@dataclass(frozen=True)
class Objection:
    """A way in which the data are neither a 2A-HMM nor a non-aliased HMM."""

    kind: str
    reason: str
    advice: str


@dataclass(frozen=True)
class Estimate:
    value: float
    standard_error: float


@dataclass(frozen=True)
class Level:
    """One distinct output. Times are in samples."""

    states: tuple[int, ...]
    mean: Estimate
    sd: Estimate
    occupancy: Estimate
    mean_dwell: Estimate | None
    """None for a level that is never left, which has no decay factors either."""
    decay_factors: tuple[Estimate, ...]
    """The eigenvalues λ of the level's block of A: dwell times are a mixture of terms λᵗ."""
    time_constants: tuple[Estimate, ...]
    """−1 / log |λ| for each."""


@dataclass(frozen=True)
class Estimates:
    """The quantities on which all equivalent models agree, indexed like ``model.distinct``."""

    levels: tuple[Level, ...]
    merged: tuple[tuple[Estimate, ...], ...]
    """Ā of (3), column-stochastic."""
    sigma: Estimate | None
    kappa: Estimate | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Detection:
    method: Method
    verdict: Verdict
    aliased: bool
    """Whether some output hides more than one state. With more than one aliased pair the verdict
    is ``outside-model``, and this is still true."""
    p_value: float | None
    """Of the hypothesis of a non-aliased HMM. The paper's method has none, and nor do data that
    are no HMM with these outputs at all."""
    samples: int
    emissions: tuple[Emission, ...]
    """The distinct outputs. An aliased one is last."""
    fit_p_values: dict[str, float]
    objections: tuple[Objection, ...]
    notes: tuple[str, ...]
    symbols: Symbols = ()
    """For categorical outputs, the value or word in the record that each symbol stands for."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Learned(Detection):
    model: HMM | None
    """None if the verdict is ``outside-model``. Aliased states are the last two."""
    closest: HMM
    """The model on which the verdict rests. It differs from `model` only where that is None."""
    log_likelihood: float
    estimates: Estimates | None = None
    identifiable: bool | None = None
    ranges: tuple[Array, Array] | None = None
    """The least and greatest value of each entry of A over the models equivalent to `model`."""
