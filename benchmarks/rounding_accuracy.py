"""Verdicts on rounded slow and nearly reducible chains, beside those of their exact twins."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import inf

from benchmarks.rounding_cases import FORMS, law_gap, saved, six_places, twins
from numeric import HMM, InputError, is_identifiable, is_minimal
from numeric.analysis import analyze


def outcome(twin: HMM, form: str | Callable[[Fraction], str], gap: float = 1e-3) -> str:
    try:
        found = analyze(saved(twin, form))
    except InputError:
        return "refused"
    verdicts = (found.minimal, is_minimal(twin)), (found.identifiable, is_identifiable(twin))
    if any(ours not in (None, exact) for ours, exact in verdicts):
        return "wrong"
    shown = [model for model in (found.reduced, found.equivalent) if model]
    if gap < inf and any(law_gap(twin, model) > gap for model in shown):
        return "another law"
    if None in (found.minimal, found.identifiable):
        return "undecided"
    return "right" if shown or found.identifiable else "right, with no model"


def main(count: int = 500, seed: int = 1000) -> None:
    print("\n## Verdicts on rounded models\n")
    print(
        "Each chain has rates of the order ε. It is saved in each form, with its convention, and"
        " the verdicts are compared with those of its exact twin. Fixed places, as `%f` prints,"
        " leave a slow rate few digits or none: chains with opposite verdicts then print alike,"
        " or the file holds a reducible chain and is refused.\n"
    )
    print(f"| chain | ε | chains | {' | '.join(FORMS)} | six places |")
    print(f"|---|--:|--:|{'---|' * (len(FORMS) + 1)}")
    for kind in "slow", "nearly reducible":
        for power in range(2, 13):
            models = list(twins(kind, Fraction(1, 10**power), count, seed + power))
            cells = [
                _tally(outcome(twin, form) for twin in models if power <= 6 or form == "float64")
                for form in FORMS
            ]
            # The file itself has another law than its twin, so only the verdicts are compared.
            cells.append(_tally(outcome(twin, six_places, inf) for twin in models if power <= 6))
            print(f"| {kind} | 1e-{power} | {count} | {' | '.join(cells)} |", flush=True)


def _tally(outcomes: Iterable[str]) -> str:
    return "; ".join(f"{name} {count}" for name, count in Counter(outcomes).most_common())


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
