"""A hidden Markov model, exact or in float64."""

from bisect import bisect_left
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from numeric._arithmetic.arrays import NOISE, Array, alike, is_exact
from numeric.chain import Ergodicity, ergodicity, solve_stationary
from numeric.emissions import Emission, check_comparable
from numeric.errors import InputError
from numeric.validation.precision import (
    DOUBLE_TOLERANCE,
    MAX_TOLERANCE,
    REMAINDER_ERROR,
    Precision,
    binary_precision,
    is_remainder,
)
from numeric.validation.probabilities import (
    Convention,
    column_stochastic,
    distribution,
    square_matrix,
)

_FAINT_SHARE = 1e-7


class HMM:
    """H = (A, θ, π⁰), aliased or not. It is immutable, and states are indexed from 0.

    The model is exact if `transition` and `initial` hold only integers and Fractions. `initial`
    defaults to the stationary distribution. With ``convention="row"`` the matrix is given with
    rows that sum to 1, and is saved that way; ``self.transition[i, j]`` is P(i | j) regardless.
    Verdicts on a float model allow for the rounding of each entry, and for a relative `tolerance`.
    """

    def __init__(
        self,
        transition: Any,
        emissions: Iterable[Emission],
        initial: Any = None,
        *,
        convention: Convention = "column",
        tolerance: float | None = None,
    ) -> None:
        matrix = square_matrix(transition)
        self.n = len(matrix)
        self.emissions = tuple(emissions)
        if len(self.emissions) != self.n:
            raise InputError(f"there are {self.n} states but {len(self.emissions)} emissions")
        check_comparable(self.emissions)
        self.given_initial: Array | None = None
        if initial is not None:
            start = distribution(initial, "the initial distribution")
            if len(start) != self.n:
                raise InputError(f"there are {self.n} states but {len(start)} initial entries")
            matrix, start = alike(matrix, start)
            self.given_initial = _frozen(start)
        self.convention = convention
        self.transition = _frozen(column_stochastic(matrix, convention))
        self.exact = is_exact(matrix)
        if tolerance is not None and not 0 < tolerance <= MAX_TOLERANCE:
            raise InputError(f"the tolerance must be above 0 and at most {MAX_TOLERANCE}")
        self.precision = None if self.exact else _precision(matrix, convention, tolerance)
        """How the entries of A were rounded; None if they were not."""
        self.tolerance = (tolerance or self.precision.drift) if self.precision else 0.0
        self.notes: tuple[str, ...] = ()
        """What reading the model from a file had to assume or adjust."""

    @cached_property
    def slowest_rate(self) -> float:
        """The least probability that the chain needs to keep its classes, to a factor of 2."""
        whole = ergodicity(self.transition > NOISE)
        # Each state needs its likeliest way out.
        exits = self.transition.max(axis=0, where=~np.eye(self.n, dtype=bool), initial=0)
        most = exits[exits > NOISE].min(initial=1)
        rates = [rate for power in range(1, 47) if (rate := 2.0**-power) < most] + [NOISE]

        def keeps(rate: float) -> bool:
            return ergodicity(self.transition > rate) == whole

        return rates[0 if keeps(rates[0]) else bisect_left(rates, True, key=keeps)]

    @cached_property
    def _faintest(self) -> float:
        """A change of basis makes entries as small as two slow steps in a row, so those count."""
        fastest = max((1 - self.transition.diagonal()).max(), self.slowest_rate)
        return min(NOISE, _FAINT_SHARE * self.slowest_rate**2 / float(fastest))

    def visible(self, probabilities: Array) -> Array:
        """With zero for a float that is mere rounding noise in this model."""
        if self.exact or not ((probabilities <= NOISE) & (probabilities != 0)).any():
            return probabilities
        noise = probabilities <= self._faintest
        noise |= (probabilities <= 4 * REMAINDER_ERROR) & is_remainder(probabilities)
        return np.where(noise, 0.0, probabilities)

    @cached_property
    def denoised(self) -> Array:
        """A as verdicts see it."""
        return _frozen(self.visible(self.transition))

    @cached_property
    def ergodicity(self) -> Ergodicity:
        return ergodicity(self.denoised)

    @cached_property
    def stationary(self) -> Array:
        """π. Raises InputError if it is not unique."""
        structure = self.ergodicity if self.ergodicity.irreducible else ergodicity(self.transition)
        return _frozen(solve_stationary(self.transition, structure))

    @property
    def initial(self) -> Array:
        return self.stationary if self.given_initial is None else self.given_initial

    @cached_property
    def groups(self) -> dict[Emission, list[int]]:
        """The states that share each emission."""
        groups: dict[Emission, list[int]] = {}
        for state, emission in enumerate(self.emissions):
            groups.setdefault(emission, []).append(state)
        return groups

    @cached_property
    def distinct(self) -> tuple[Emission, ...]:
        """θ̄: the distinct emissions, in the order in which they first appear."""
        return tuple(self.groups)

    @cached_property
    def labels(self) -> Array:
        """For each state, the index of its emission in `distinct`."""
        index = {emission: label for label, emission in enumerate(self.distinct)}
        return _frozen(np.array([index[emission] for emission in self.emissions]))

    def to_float(self) -> "HMM":
        if not self.exact:
            return self
        return self.with_chain(self.transition.astype(float), self.emissions, self.given_initial)

    def at_stationary(self) -> "HMM":
        """The same chain and emissions, started from π."""
        settled = copy(self)
        settled.given_initial = None
        return settled

    def with_chain(
        self, transition: Array, emissions: Iterable[Emission], initial: Array | None = None
    ) -> "HMM":
        """A model with this one's convention and tolerance, from a column-stochastic matrix."""
        model = HMM(transition, emissions, initial, tolerance=self.tolerance or DOUBLE_TOLERANCE)
        model.convention = self.convention
        if not self.exact:
            model.precision = self.precision
        return model

    def oriented(self, matrix: Array) -> Array:
        """A matrix indexed like `transition`, turned to the convention the model was given in."""
        return matrix if self.convention == "column" else matrix.T

    def __eq__(self, other: object) -> bool:
        """Whether the parameters are the same. See `are_equivalent` for the output laws."""
        return (
            isinstance(other, HMM)
            and self.emissions == other.emissions
            and np.array_equal(self.transition, other.transition)
            and (
                self.given_initial is other.given_initial
                or np.array_equal(self.initial, other.initial)
            )
        )

    def __hash__(self) -> int:
        return hash((self.emissions, *self.transition[0].tolist()))

    def __repr__(self) -> str:
        start = "" if self.given_initial is None else f", {self.given_initial.tolist()}"
        return f"HMM({self.transition.tolist()}, {list(self.emissions)}{start})"


def _frozen(array: Array) -> Array:
    array.flags.writeable = False
    return array


def _precision(matrix: Array, convention: Convention, tolerance: float | None) -> Precision:
    binary = binary_precision(matrix)
    if tolerance and tolerance > binary.drift:
        return Precision(relative=tolerance / 2)
    # Normalising moves every entry by as much as its sum missed 1.
    miss = float(abs(matrix.sum(axis=int(convention == "row")) - 1).max())
    return replace(binary, relative=binary.relative + miss, drift=tolerance or binary.drift)
