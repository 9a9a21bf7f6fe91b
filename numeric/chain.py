"""The Markov chain of a column-stochastic matrix: its classes, period and stationary law."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd

import numpy as np

from numeric.arithmetic import Array, zeros
from numeric.balance import balance
from numeric.errors import InputError
from numeric.stochastic import column_stochastic, square_matrix


@dataclass(frozen=True)
class Ergodicity:
    """What (A2) asks of a chain. It depends only on which entries are zero."""

    closed_classes: tuple[tuple[int, ...], ...]
    transient: tuple[int, ...]
    period: int
    """Of the first closed class."""

    @property
    def irreducible(self) -> bool:
        return len(self.closed_classes) == 1 and not self.transient

    @property
    def ergodic(self) -> bool:
        return self.irreducible and self.period == 1

    @property
    def reason(self) -> str:
        """Why (A2) holds or fails, with states numbered from 1."""
        if len(self.closed_classes) > 1:
            first, second = (f"{{{_listed(states)}}}" for states in self.closed_classes[:2])
            return (
                f"the stationary distribution is not unique: the chain is reducible, with"
                f" {len(self.closed_classes)} closed classes of states, such as {first}"
                f" and {second}"
            )
        if self.transient:
            return (
                f"the chain is reducible: it leaves {{{_listed(self.transient)}}} for good,"
                " so the stationary probability there is 0"
            )
        if self.period > 1:
            return f"the chain is periodic, with period {self.period}"
        return "the chain is irreducible and aperiodic"


def ergodicity(transition: Array) -> Ergodicity:
    support = transition.astype(bool)
    forward, backward = _bit_sets(support.T), _bit_sets(support)
    everything = unplaced = candidates = (1 << len(support)) - 1
    closed = []
    while unplaced:
        state = next(_members(candidates or unplaced))
        ahead, behind = (sum(_levels(1 << state, edges)) for edges in (forward, backward))
        candidates = ahead & ~behind & unplaced
        if not ahead & ~behind:
            closed.append(ahead)
        unplaced &= ~behind
    classes = tuple(sorted(tuple(_members(states)) for states in closed))
    transient = tuple(_members(everything - sum(closed)))
    return Ergodicity(classes, transient, _period(classes[0][0], forward))


def is_ergodic(transition: Array) -> bool:
    return ergodicity(transition).ergodic


def reachable(transition: Array, start: Array) -> list[int]:
    """The states that the chain can visit from the initial distribution `start`."""
    (first,) = _bit_sets(start.astype(bool)[None])
    return list(_members(sum(_levels(first, _bit_sets(transition.astype(bool).T)))))


def stationary(transition: object) -> Array:
    """The π with Aπ = π, exact if A is. Raises InputError if there is more than one."""
    matrix = column_stochastic(square_matrix(transition), "column")
    return solve_stationary(matrix, ergodicity(matrix))


def solve_stationary(transition: Array, structure: Ergodicity) -> Array:
    """`stationary`, for a matrix that has been checked and classified."""
    if len(structure.closed_classes) > 1:
        raise InputError(structure.reason)
    states = list(structure.closed_classes[0])
    chain = transition[np.ix_(states, states)] if structure.transient else transition
    law = zeros(len(transition), transition)
    law[states] = balance(chain)
    return law


def _bit_sets(support: Array) -> list[int]:
    """Each row as the bits of an integer, so a search takes one operation for each state."""
    rows = np.packbits(np.ascontiguousarray(support), axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in rows]


def _members(states: int) -> Iterator[int]:
    while states:
        lowest = states & -states
        yield lowest.bit_length() - 1
        states ^= lowest


def _step(states: int, edges: list[int]) -> int:
    reached = 0
    for state in _members(states):
        reached |= edges[state]
    return reached


def _levels(start: int, edges: list[int]) -> Iterator[int]:
    """The sets of states at distance 0, 1, 2, ... from the set `start`."""
    level = seen = start
    while level:
        yield level
        level = _step(level, edges) & ~seen
        seen |= level


def _period(start: int, edges: list[int]) -> int:
    """The gcd, over edges that do not lead one level deeper, of the levels that they lose."""
    levels: list[int] = []
    depths: dict[int, int] = {}
    period = seen = 0
    for depth, level in enumerate(_levels(1 << start, edges)):
        levels.append(level)
        depths.update(dict.fromkeys(_members(level), depth))
        seen |= level
        back = _step(level, edges) & seen
        while back:
            earlier = depths[back.bit_length() - 1]
            period = gcd(period, depth + 1 - earlier)
            if period == 1:
                return 1
            back &= ~levels[earlier]
    return period


def _listed(states: Sequence[int]) -> str:
    return ", ".join(str(state + 1) for state in states[:8]) + (", ..." if states[8:] else "")
