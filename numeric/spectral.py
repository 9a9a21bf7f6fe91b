"""The paper's method of moments (Section 5), given the distinct emissions and their weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from numeric._arithmetic.arrays import Array
from numeric._compiled.threads import one_thread
from numeric.emissions import Emission
from numeric.empirical import empirical_moments
from numeric.errors import InputError
from numeric.expectations import expected_statistics
from numeric.model import HMM
from numeric.moments import Moments
from numeric.observations import Observations, Sequences, as_sequences
from numeric.reconstruction import Factors, Solution
from numeric.sampling import sample
from numeric.smoothing import Parameters
from numeric.validation.probabilities import distribution

_EM_STEPS, _BALANCING_STEPS = 12, 2_000
# A replicate is at most this long, or this many relaxation times if that is more.
_ENOUGH_SAMPLES, _ENOUGH_RELAXATIONS = 10_000, 200
# Not a seed that the data may have been simulated with, or a replicate would share their noise.
_SEED = 0x9E3779B97F4A7C15


def paper_threshold(length: int) -> float:
    """h_T = 2 T^(-1/3) of Section 6. It is consistent, but controls no false-alarm rate."""
    return float(2 * length ** (-1 / 3))


def calibrated_threshold(
    y: Observations, emissions: Sequence[Emission], weights: ArrayLike, level: float = 0.01
) -> float:
    """An h_T that σ̂₁ exceeds with a chance of about `level` if there is no aliasing.

    It is the largest σ̂₁ in 1/level − 1 seeded replicates of a non-aliased fit. The noise in σ̂₁
    depends on how slow the chain is and on how its outputs overlap, which no rule in T can know.
    """
    if not 1e-4 <= level <= 0.5:
        raise InputError(f"the level must be from 0.0001 to 0.5, not {level!r:.40}")
    sequences = as_sequences(y, emissions[0])
    law = distribution(weights, "the weights").astype(float)
    null = HMM(_non_aliased_fit(sequences, emissions, law), emissions, law)
    gap = 1 - np.sort(np.append(abs(np.linalg.eigvals(null.transition)), 0))[-2]
    enough = max(_ENOUGH_SAMPLES, _ENOUGH_RELAXATIONS / max(gap, 1e-12))
    length = int(min(sequences.length, enough))
    cuts = np.cumsum([len(one) for one in sequences.arrays if len(one) > 3])
    largest = 0.0
    for number in range(ceil(1 / level) - 1):
        parts = np.split(sample(null, length, _SEED + number), cuts[cuts < length - 3])
        largest = max(largest, Spectral(empirical_moments(parts, emissions, law)).sigma)
    usable = cuts[-1] if len(cuts) else sequences.length
    # The floor is above rounding, for replicates that have no noise at all.
    return max(largest * float(length / usable) ** 0.5, 1e-9)


def _non_aliased_fit(sequences: Sequences, emissions: Sequence[Emission], law: Array) -> Array:
    """A chain with the stationary distribution `law` and about the data's flows between outputs."""
    size, head, left = len(law), [], 10 * _ENOUGH_SAMPLES
    for sequence in sequences.arrays:
        head += [sequence[:left]] * (left > 0)
        left -= len(sequence)
    kept = Sequences(head, emissions[0], keep=True)
    flows = np.eye(size) + law[:, None]
    for _ in range(_EM_STEPS):
        parameters = Parameters(flows / flows.sum(axis=0), law, emissions, np.arange(size))
        # An output that the data never visit is taken to be slow, which raises the threshold.
        flows = expected_statistics(parameters, kept).transitions + np.eye(size) + 0.01
    changing = 1 - flows.trace() / flows.sum()
    for _ in range(_BALANCING_STEPS):
        flows *= np.maximum(law, 1e-12)[:, None] / flows.sum(axis=1, keepdims=True)
        flows *= np.maximum(law, 1e-12) / flows.sum(axis=0)
        if np.allclose(flows.sum(axis=1), law, rtol=1e-7):
            break
    # Balancing speeds up the outputs that a short run seldom saw, which would lower the threshold.
    pace = min(changing / max(1 - flows.trace(), 1e-300), 1)
    return np.asarray(pace * flows / flows.sum(axis=0) + (1 - pace) * np.eye(size))


class Spectral:
    """The method's estimates, each computed on first use from empirical or population moments.

    Vectors and matrices are indexed like the moments, until `order` moves the aliased output last.
    """

    def __init__(self, moments: Moments, component: int | None = None) -> None:
        """A `component` given here is taken to be the aliased one, in place of (30)."""
        if component is not None and component not in range(len(moments.weights)):
            raise InputError(f"there is no component {component} among {len(moments.weights)}")
        self.moments = moments
        self._component = component
        self._R2 = moments.R2.astype(float)
        left, values, right = np.linalg.svd(self._R2)
        self.sigma = float(values[0])
        """σ̂₁, the largest singular value of R̂⁽²⁾."""
        self._vectors = left[:, 0], right[0]

    def detects(self, threshold: float) -> bool:
        """Test (28)."""
        return self.sigma >= threshold

    @cached_property
    def merged(self) -> Array:
        """The estimate (29) of Ā: the stochastic matrix nearest to M̂⁽¹⁾."""
        return nearest_stochastic(self.moments.M[0].astype(float))

    @cached_property
    def scores(self) -> Array:
        """For each i, the sum over c of ‖F̂⁽ᶜ⁾ − K̄_ic R̂⁽²⁾‖²_F."""
        F, kernel = self.moments.F.astype(float), self.moments.kernel.astype(float)
        return np.array([((F - row[:, None, None] * self._R2) ** 2).sum() for row in kernel])

    @property
    def component(self) -> int:
        """î of (30)."""
        return int(self.scores.argmin()) if self._component is None else self._component

    @property
    def u(self) -> Array:
        """û₁. The joint sign of û₁ and v̂₁ gives P(n̄ | n−1) ≥ P(n̄ | n), as in Section 4."""
        return np.asarray(self._sign * self._vectors[0])

    @property
    def v(self) -> Array:
        """v̂₁."""
        return np.asarray(self._sign * self._vectors[1])

    @cached_property
    def kappa(self) -> float:
        """κ̂ of (32), a least-squares fit of one number."""
        if not self.sigma:
            raise InputError("R⁽²⁾ is 0, so the moments show no aliased state to estimate")
        unit = self._R2 / self.sigma
        return float((self.moments.R3.astype(float) * unit).sum() / (unit**2).sum() / self.sigma)

    @cached_property
    def order(self) -> list[int]:
        """The outputs in their given order, but with the aliased one last."""
        return sorted(range(len(self._R2)), key=self.component.__eq__)

    @cached_property
    def factors(self) -> Factors:
        """What (33) and h are built from, in `order`."""
        order = self.order
        merged = self.merged[np.ix_(order, order)]
        return Factors(merged, self.sigma, self.u[order], self.v[order], self.kappa)

    @cached_property
    def solution(self) -> Solution:
        """γ̂ and β̂ of the corrected (63)."""
        return self.factors.solve()

    @cached_property
    def transition(self) -> Array:
        """Â, which is (33) at γ̂ and β̂. It need not be stochastic; that of `model` is."""
        return self.factors.transition(self.solution.gamma, self.solution.beta)

    def model(self, emissions: Sequence[Emission], aliased: bool = True) -> HMM:
        """The 2A-HMM nearest to Â, with its aliased states last; or else the HMM of Ā.

        It starts from C_β π̄ or from π̄, which estimates its stationary distribution.
        """
        weights = self.moments.weights.astype(float)
        if not aliased:
            return HMM(self.merged, emissions, weights)
        states, beta = [*self.order, self.component], self.solution.beta
        initial = weights[states]
        initial[-2:] *= beta, 1 - beta
        return HMM(nearest_stochastic(self.transition), [emissions[k] for k in states], initial)

    @property
    def _sign(self) -> int:
        return -1 if self._vectors[0][self.component] < 0 else 1


@dataclass(frozen=True)
class SpectralFit:
    aliased: bool
    """The verdict of test (28)."""
    threshold: float
    model: HMM
    estimates: Spectral


@one_thread()
def learn_spectral(
    y: Observations,
    emissions: Sequence[Emission],
    weights: ArrayLike,
    threshold: float | Literal["paper"] | None = None,
) -> SpectralFit:
    """Steps (ii) to (iv) of Section 5.

    `threshold` is h_T: by default `calibrated_threshold`, and with "paper" `paper_threshold`. At 0
    an aliased model is always fitted.
    """
    if not emissions:
        raise InputError("there are no emissions")
    sequences = as_sequences(y, emissions[0])
    estimates = Spectral(empirical_moments(sequences, emissions, weights))
    if threshold is None:
        threshold = calibrated_threshold(sequences, emissions, weights)
    elif threshold == "paper":
        threshold = paper_threshold(sequences.length)
    elif isinstance(threshold, str):
        raise InputError(f'the threshold must be a number or "paper", not {threshold!r:.40}')
    aliased = estimates.detects(threshold)
    return SpectralFit(aliased, threshold, estimates.model(emissions, aliased), estimates)


def nearest_stochastic(matrix: Array) -> Array:
    """The column-stochastic matrix nearest in Frobenius norm. It is nearer to every other one."""
    # Moving each column's top to 0 changes nothing, but keeps huge entries from swamping the 1.
    matrix = matrix - matrix.max(axis=0)
    excess = np.sort(matrix, axis=0)[::-1].cumsum(axis=0) - 1
    level = (excess / np.arange(1, len(matrix) + 1)[:, None]).max(axis=0)
    return np.asarray(np.maximum(matrix - level, 0))
