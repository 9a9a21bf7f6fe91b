"""The recursions of an HMM library, with a floor, a threshold or an underflow put into them.

They work in logarithms, so the one fault that is asked for is the only one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Literal

import numpy as np

from verify import oracles
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.cases.hypotheses import log_densities
from verify.conformance.checks.likelihood import possible
from verify.conformance.diagnosis.evidence import Evidence, Mistake
from verify.conformance.operations import Floats
from verify.conformance.results import Diagnosis, Precision

Change = Callable[[Floats], Floats]
"""Of logarithms."""
Scale = Literal["none", "past", "densities", "sum"]
"""What the forward probabilities have been divided by when a change is made to them: nothing, the
likelihood of the past, that and the largest density, or their own sum."""

_FLOATS: tuple[Any, ...] = np.finfo(np.float64), np.finfo(np.float32)
# Where several sizes give the same answers the first is named, so the usual ones lead.
_SIZES = (
    *(10.0**-k for k in (15, 8, 10, 12, 20, 16, 6, 30, 300, 100, 9, 7, 5, 4, 3, 11, 13, 14)),
    *(10.0**-k for k in (17, 18, 19, 25, 32, 35, 40, 50, 200)),
    *(float(size) for kind in _FLOATS for size in (kind.eps, kind.tiny)),
)
_ISCLOSE = 1e-8
_IMPOSSIBLE = (
    "Dividing by a sum of 0 gives your NaN: the sequence is impossible before its end."
    " Stop there, and return −∞."
)
_MOST_STEPS_FOR_SIZES = 100
_add = np.logaddexp.reduce


def _unchanged(logs: Floats) -> Floats:
    return logs


@dataclass(frozen=True)
class Recursion:
    """`divisor` changes the predicted probabilities that the smoother divides by.

    With `skips_zero`, forward probabilities whose sum is 0 are taken to have the sum 1.
    """

    transition: Change = _unchanged
    initial: Change = _unchanged
    densities: Change = _unchanged
    forward: Change = _unchanged
    scale: Scale = "sum"
    divisor: Change = _unchanged
    skips_zero: bool = False

    def log_likelihood(self, case: ConformanceCase) -> Floats:
        return np.asarray(self._sweep(case, _add)[0])

    def filtered(self, case: ConformanceCase) -> Floats:
        return np.exp(self._sweep(case, _add)[1])

    def posteriors(self, case: ConformanceCase) -> Floats:
        _, rows, steps = self._sweep(case, _add)
        for t in range(len(rows) - 2, -1, -1):
            predicted = self.divisor(_add(steps + rows[t], axis=1))
            ratios = np.where(predicted == -np.inf, -np.inf, rows[t + 1] - predicted)
            rows[t] += _add(steps.T + ratios, axis=1)
            rows[t] -= _add(rows[t])
        return np.exp(rows)

    def scores(self, case: ConformanceCase) -> Floats:
        """Viterbi's, at each time and state, less the best at that time."""
        return self._sweep(case, np.max)[1]

    def viterbi(self, case: ConformanceCase) -> Floats:
        _, rows, steps = self._sweep(case, np.max)
        path = [rows[-1].argmax()]
        for row in rows[-2::-1]:
            path.append((steps[path[-1]] + row).argmax())
        return np.array(path[::-1], dtype=float)

    def _sweep(self, case: ConformanceCase, add: Any) -> tuple[float, Floats, Floats]:
        """The log-likelihood, and the logarithms of the filtered laws and of the transitions."""
        steps, prior, densities = _logarithms(case)
        steps, prior, total, rows = self.transition(steps), self.initial(prior), 0.0, []
        for density in self.densities(densities):
            joint = prior + density
            scales = {"none": -total, "past": 0, "densities": density.max(), "sum": add(joint)}
            joint = self.forward(joint - scales[self.scale]) + scales[self.scale]
            whole = scales[self.scale] if self.skips_zero and add(joint) == -np.inf else add(joint)
            total += whole
            rows.append(joint - whole)
            prior = add(steps + rows[-1], axis=1)
        return total, np.array(rows), steps


@lru_cache(maxsize=64)
def _logarithms(case: ConformanceCase) -> tuple[Floats, Floats, Floats]:
    steps, start = case.model.transition, oracles.initial(case.model)
    densities = log_densities(case.model, case.observations)
    return np.log(steps.astype(float)), np.log(start.astype(float)), densities


def _stored_as(dtype: Any, logs: Floats) -> Floats:
    return np.asarray(np.log(np.exp(logs).astype(dtype), dtype=float))


def _zero_below(size: float, logs: Floats) -> Floats:
    return np.where(logs <= np.log(size), -np.inf, logs)


def _floored_unless_zero(size: float, tiny: float, logs: Floats) -> Floats:
    return np.where(logs < np.log(tiny), -np.inf, np.maximum(logs, np.log(size)))


def _underflows(precision: Precision) -> Iterator[tuple[str, Recursion]]:
    remedies: dict[Scale, str] = {
        "densities": "Scaled probabilities in {} give your answers: a state underflows to 0, and is"
        " needed later. Keep logarithms throughout.",
        "past": "Densities in {} give your answers: one underflows to 0 before its logarithm is"
        " taken. Divide by the largest at each time, or keep logarithms throughout.",
        "none": "Unscaled probabilities in {} give your answers: their product underflows to 0."
        " Rescale at each step, or keep logarithms throughout.",
        "sum": "Losing a state gives your answers, as when its probability underflows in {} or"
        " falls below a threshold. It is needed later. Keep logarithms throughout.",
    }
    for kind in sorted(_FLOATS, key=lambda kind: kind.dtype != precision):
        for scale, text in remedies.items():
            underflow = partial(_stored_as, kind.dtype)
            yield text.format(kind.dtype), Recursion(forward=underflow, scale=scale)
        yield (
            f"Scaled probabilities in {kind.dtype} give your answers, if a sum of 0 is replaced"
            " by 1. That hides an underflow, or a sequence that is impossible.",
            Recursion(forward=underflow, scale="densities", skips_zero=True),
        )


def _floors_and_thresholds() -> Iterator[tuple[str, Recursion]]:
    for size in _SIZES:
        floor = f"A floor on {{}}, such as {size:.2g},"
        threshold = f"Taking {{}} for 0 below a threshold, such as {size:.2g},"
        dropped = partial(_zero_below, size)
        changes: list[tuple[str, Change]] = [
            (floor, partial(np.maximum, np.log(size))),
            (floor, partial(np.logaddexp, np.log(size))),
            *((floor, partial(_floored_unless_zero, size, kind.tiny)) for kind in _FLOATS),
            (threshold, dropped),
        ]
        yield threshold.format("the smoother's predicted probabilities"), Recursion(divisor=dropped)
        for text, change in changes:
            yield text.format("the transition probabilities"), Recursion(transition=change)
            yield text.format("the model's probabilities"), Recursion(change, change)
            yield text.format("the densities"), Recursion(densities=change)
            for scale in "densities", "sum":
                yield (
                    text.format("the states' probabilities"),
                    Recursion(forward=change, scale=scale),
                )


def _mistake(operation: str, text: str, recursion: Recursion, most_steps: float) -> Mistake:
    def explains(evidence: Evidence) -> bool:
        if evidence.case.steps > most_steps:
            return False
        with np.errstate(all="ignore"):
            predicted = getattr(recursion, operation)(evidence.case)
        if not np.isfinite(predicted).all() and possible(evidence.case):
            # Once every state is lost, the order of the arithmetic decides between NaN and ∞.
            return not np.isfinite(evidence.answer["value"]).all()
        return evidence.is_reproduced_by({"value": predicted})

    return Mistake(Diagnosis(text), explains)


def numerical_mistakes(operation: str, precision: Precision) -> Iterator[Mistake]:
    """Those with one fault come first, and an underflow in `precision` before one in the other."""
    if operation not in ("log_likelihood", "filtered", "posteriors", "viterbi"):
        return
    yield _mistake(operation, _IMPOSSIBLE, Recursion(scale="past"), _MOST_STEPS_FOR_SIZES)
    for text, recursion in _underflows(precision):
        yield _mistake(operation, text, recursion, np.inf)
    for text, recursion in _floors_and_thresholds():
        yield _mistake(operation, f"{text} gives your answers.", recursion, _MOST_STEPS_FOR_SIZES)
    for text, recursion in _floors_and_thresholds() if operation == "posteriors" else ():
        both = f"{text} gives your answers, together with a smoother that takes a predicted"
        both += f" probability below {_ISCLOSE:.0e} for 0, as isclose does."
        smoother = replace(recursion, divisor=partial(_zero_below, _ISCLOSE))
        yield _mistake(operation, both, smoother, _MOST_STEPS_FOR_SIZES)
