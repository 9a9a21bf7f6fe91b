"""Finds the aliased pair, and the entries of A that involve it."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from numeric.arithmetic import Array, denoised, difference
from numeric.block import Block
from numeric.errors import InputError
from numeric.model import HMM


def aliased_pair(model: HMM) -> tuple[int, int]:
    """The states in the roles of n−1 and n. InputError says why if there is not just one pair."""
    groups = [states for states in model.groups.values() if len(states) > 1]
    if len(groups) == 1 and len(groups[0]) == 2:
        return groups[0][0], groups[0][1]
    if not groups:
        raise InputError("the model has no aliased pair: every state has its own emission")
    largest = max(groups, key=len)
    size, what, shown = (
        (len(largest), "states with equal emissions", [largest])
        if len(largest) > 2
        else (len(groups), "aliased pairs", groups)
    )
    count = {2: "two", 3: "three"}.get(size, size)
    listed = "; ".join(", ".join(str(state + 1) for state in group[:8]) for group in shown[:4])
    raise InputError(
        f"the model has {count} {what} (states {listed}), and the theory covers one aliased pair"
    )


@dataclass(frozen=True, eq=False)
class AliasedEntries:
    """The two rows and two columns of A that belong to the pair, free of rounding noise.

    Every verdict reads A through this view, so all agree on what is zero and what is a tie.
    """

    pair: tuple[int, int]
    others: Array
    """The non-aliased states."""
    leaving: Array
    """``leaving[k, m]`` is P(others[m] | pair[k])."""
    entering: Array
    """``entering[k, m]`` is P(pair[k] | others[m])."""
    block: Block
    tolerance: float

    @classmethod
    def of(cls, model: HMM) -> "AliasedEntries":
        pair = first, second = aliased_pair(model)
        others = np.array(
            [*range(first), *range(first + 1, second), *range(second + 1, model.n)], int
        )
        at = np.array(pair)
        columns, rows = (denoised(model.transition.take(at, axis)) for axis in (1, 0))
        four = rows.take(at, 1).flat
        block = Block(*four) if model.exact else Block(*map(Fraction, four)).tied(model.tolerance)
        leaving, entering = columns.take(others, 0).T, rows.take(others, 1)
        return cls(pair, others, leaving, entering, block, model.tolerance)

    @property
    def delta_out(self) -> Array:
        """(5) at the non-aliased states. Its remaining entry is minus their sum."""
        return difference(self.leaving[0], self.leaving[1], self.tolerance)

    @property
    def alpha(self) -> Array:
        """(4) at the non-aliased states in supp_in."""
        first, second = self.entering[:, self.entering.astype(bool).any(axis=0)]
        return np.asarray(first / (first + second))
