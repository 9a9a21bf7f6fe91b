"""The two tails of the binomial law, from which every rate of false alarms is stated."""

import scipy  # which loads `special` only once it is used


def at_least(successes: int, tries: int, chance: float) -> float:
    """The probability of `successes` or more, for 1 ≤ `successes` ≤ `tries`."""
    return float(scipy.special.bdtrc(successes - 1, tries, chance))


def fewer_than(successes: int, tries: int, chance: float) -> float:
    """The complement of `at_least`, without the cancellation of subtracting it from 1."""
    return float(scipy.special.bdtr(successes - 1, tries, chance))
