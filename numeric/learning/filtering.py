"""Signs that a trace was filtered: correlated noise, and transitions that take time."""

from dataclasses import dataclass
from math import log

import numpy as np

from numeric.learning.beliefs import beliefs
from numeric.learning.candidate import Candidate
from numeric.learning.data import Data


@dataclass(frozen=True)
class Rival:
    """A candidate extended by one effect that no HMM with its states has."""

    base: Candidate
    coefficient: float
    gain: float
    """One EM step's gain in log-likelihood, so at most that of the extended model."""

    def lead(self, over: Candidate, attained: float) -> float:
        """Twice its advantage over the log-likelihood `attained` by `over` or a split of it.

        Each further parameter of `over` is charged the half unit that it gains by chance.
        """
        spare = over.free_parameters - self.base.free_parameters
        return 2 * (self.base.log_likelihood + self.gain - attained) + max(spare, 0)


@dataclass(frozen=True)
class Rivals:
    correlated: Rival
    """Each residual is regressed on the one before."""
    smeared: Rival
    """Each sample is drawn toward the level before it, or toward the one after."""


def rivals(data: Data, candidate: Candidate) -> Rivals:
    n = candidate.n
    # sums[a, i, b, j] adds r_t^a r_t−1^b over the expected steps to i from j.
    sums = np.zeros((3, n, 3, n))
    for belief in beliefs(data, candidate):
        r, later = belief.residuals, belief.surprise * ~belief.piece.first
        lagged, earlier = belief.earlier(r), belief.before
        left = np.vstack([later, later * r, later * r * r])
        right = np.vstack([earlier, earlier * lagged, earlier * lagged * lagged])
        sums += (left @ right.T).reshape(sums.shape)
    sums *= candidate.transition[:, None]
    steps = sums[0, :, 0]

    def regression(cross: float, regressor: float, response: float) -> Rival:
        explained = min(cross**2 / max(regressor * response, 1e-300), 1 - 1e-12)
        gain = -steps.sum() / 2 * log(1 - explained)
        return Rival(candidate, float(cross / max(regressor, 1e-300)), float(gain))

    outputs = candidate.by_state
    pulls = (outputs.means - outputs.means[:, None]) / outputs.sds[:, None]
    smears = []
    for counts, firsts, seconds in (
        (steps, sums[1, :, 0], sums[2, :, 0]),
        (steps.T, sums[0, :, 1].T, sums[0, :, 2].T),
    ):
        centred = pulls - np.average(pulls, axis=1, weights=counts + 1e-300, keepdims=True)
        cross = max((centred * firsts).sum(), 0)
        smears.append(regression(cross, (centred**2 * counts).sum(), seconds.sum()))
    return Rivals(
        regression(sums[1, :, 1].sum(), sums[0, :, 2].sum(), sums[2, :, 0].sum()),
        max(smears, key=lambda rival: rival.gain),
    )


def passages(candidate: Candidate) -> list[int]:
    """States that the trace only crosses, on its way up and on its way down between slow levels.

    A moving average turns each jump into such states. The result is a true HMM, often with an
    aliased pair, so no test of fit can object to it. The list is empty unless both ways occur.
    """
    transition, means = candidate.transition, candidate.by_state.means
    flows = transition * candidate.stationary
    np.fill_diagonal(flows, 0)
    stays = transition.diagonal()
    same_level = np.equal.outer(candidate.labels, candidate.labels)
    slow = (transition * same_level).sum(axis=0) > 0.6
    ways = []
    for direction in (1, -1):
        ahead = direction * np.subtract.outer(means, means) > 0  # i lies beyond j
        entered = (flows * ahead).sum(axis=1) > 0.85 * flows.sum(axis=1)
        left = (flows * ahead).sum(axis=0) > 0.55 * flows.sum(axis=0)
        between = ahead[slow].any(axis=0) & ahead[:, slow].any(axis=1)
        ways.append(np.flatnonzero(entered & left & between & (stays < 0.4)).tolist())
    return sorted(ways[0] + ways[1]) if all(ways) else []
