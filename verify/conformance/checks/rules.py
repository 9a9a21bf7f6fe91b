"""How a case is put to an operation and its answers judged, and which cases a check uses."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from numeric.emissions import Categorical, Emission
from verify import oracles
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.operations import OPERATIONS, Answer, Arguments, Floats
from verify.conformance.results import Diagnosis, Precision
from verify.oracles.exact import Array, labels

UNITS: dict[Precision, float] = {"float64": 2.0**-36, "float32": 2.0**-17}
"""A tolerance is one of these times a condition number: 65,536 and 64 roundings."""

_DRAWS = 5000


class Wrong(Exception):
    """The answers are wrong, for the reason given. The judge may have seen the cause as well."""

    def __init__(self, reason: str, diagnosis: Diagnosis | None = None) -> None:
        super().__init__(reason)
        self.diagnosis = diagnosis


@dataclass(frozen=True)
class Rule:
    """`judge` takes the answers to `calls` and the unit of tolerance, and raises `Wrong`.

    `expected` gives the right answer, or a sentence where many answers are right. `admits` states
    the hypotheses, which every drawn, shrunk or replayed case must meet. `prepare` sees a check's
    cases together, for an oracle that is cheaper in batches. `fewest_states` counts those of the
    smallest model among the calls.
    """

    operation: str
    calls: Callable[[ConformanceCase], Sequence[Arguments]]
    expected: Callable[[ConformanceCase], Answer | str]
    judge: Callable[[ConformanceCase, Sequence[Answer], float], None]
    admits: Callable[[ConformanceCase], bool] = lambda case: True
    refusal: Literal["wrong", "allowed", "right"] = "wrong"
    shrinks: bool = True
    prepare: Callable[[Sequence[ConformanceCase]], None] = lambda cases: None
    fewest_states: Callable[[ConformanceCase], int] = lambda case: case.model.n

    def accepts(self, case: ConformanceCase, answers: Sequence[Answer], unit: float) -> bool:
        try:
            self.judge(case, answers, unit)
        except Wrong:
            return False
        return True


@dataclass(frozen=True, eq=False)
class Check:
    """The `fixed` cases, then one from `draw` for each number of states in `sizes`.

    If `fixed` is a function, it enumerates candidates, and those that the rule admits are used.
    A drawn case is also `suited` to the check, so that what it can catch is what it is named for.
    A check with a `source` takes that one's draws, and so whatever the oracles remember of them.
    """

    name: str
    rule: Rule
    catches: str
    fixed: Sequence[ConformanceCase] | Callable[[], Iterable[ConformanceCase]] = ()
    draw: Callable[[np.random.Generator, int], ConformanceCase] | None = None
    sizes: Sequence[int] = ()
    covers: tuple[str, ...] = ()
    family: str | None = None
    false_alarm: float | None = None
    group: str | None = None
    suited: Callable[[ConformanceCase], bool] = lambda case: True
    source: "Check | None" = None

    @property
    def operation(self) -> str:
        return self.group or self.rule.operation

    @property
    def id(self) -> str:
        return f"{self.operation}/{self.name}"

    def cases(self, seed: int, min_states: int = 1) -> list[ConformanceCase]:
        fixed = filter(self.rule.admits, self.fixed()) if callable(self.fixed) else self.fixed
        cases = [*fixed, *(_drawn(self.source or self, seed) if self.sizes else ())]
        return [case for case in cases if self.rule.fewest_states(case) >= min_states]


@lru_cache(maxsize=64)
def _drawn(check: Check, seed: int) -> list[ConformanceCase]:
    rng = np.random.default_rng([seed, zlib.crc32(check.id.encode())])
    return [_admitted(check, rng, n) for n in check.sizes]


def _admitted(check: Check, rng: np.random.Generator, n: int) -> ConformanceCase:
    assert check.draw
    for _ in range(_DRAWS):
        if check.suited(case := check.draw(rng, n)) and check.rule.admits(case):
            return case
    raise RuntimeError(f"{check.id} drew no case with {n} states that meets its hypotheses")


def by_value(
    operation: str,
    oracle: Callable[[ConformanceCase], Any],
    condition: Callable[[ConformanceCase, Answer], float] = lambda case, expected: 0.0,
    admits: Callable[[ConformanceCase], bool] = lambda case: True,
    calls: Callable[[ConformanceCase], Sequence[Arguments]] | None = None,
) -> Rule:
    """Every call has one right answer. A decision needs no `condition`."""

    @lru_cache(maxsize=256)
    def expected(case: ConformanceCase) -> Answer:
        return as_answer(oracle(case))

    def judge(case: ConformanceCase, answers: Sequence[Answer], unit: float) -> None:
        if OPERATIONS[operation].decides:
            compare_verdict(answers[0], bool(expected(case)["value"]))
            return
        tolerance = unit * condition(case, expected(case))
        for answer in answers:
            for name, right in expected(case).items():
                compare(name, answer[name], right, tolerance)

    return Rule(operation, calls or one_call(operation), expected, judge, admits)


def by_probability(
    operation: str,
    oracle: Callable[[ConformanceCase], Any],
    condition: Callable[[ConformanceCase], float],
    admits: Callable[[ConformanceCase], bool],
) -> Rule:
    """`by_value` for a table of probabilities, where single precision keeps small ones apart.

    Rounding changes a probability in proportion to its size, or by a rounding or two of 1.
    """
    rule = by_value(operation, oracle, admits=admits)

    def judge(case: ConformanceCase, answers: Sequence[Answer], unit: float) -> None:
        right = right_answer(rule, case)["value"]
        tolerance = condition(case) * np.maximum(unit * right, UNITS["float64"])
        compare("value", answers[0]["value"], right, np.maximum(tolerance, unit / 32))

    return replace(rule, judge=judge)


def right_answer(rule: Rule, case: ConformanceCase) -> dict[str, Any]:
    expected = rule.expected(case)
    assert not isinstance(expected, str)
    return dict(expected)


def as_answer(result: Any) -> Answer:
    named = result if isinstance(result, dict) else {"value": result}
    return {name: np.asarray(value).astype(float) for name, value in named.items()}


def compare(name: str, got: Floats, right: Floats, tolerance: float | Floats) -> None:
    got = shaped(name, got, right.shape)
    with np.errstate(invalid="ignore", over="ignore"):
        errors = np.where(got == right, 0, np.nan_to_num(abs(got - right), nan=np.inf))
    if (errors <= tolerance).all():
        return
    worst = np.where(errors > tolerance, errors, 0).argmax()
    tolerance = np.broadcast_to(tolerance, right.shape).flat[worst]
    verb = "has" if right.ndim else "is"
    found = f"{_subject(name)} {verb} {got.flat[worst]:.12g} in place of {right.flat[worst]:.12g}"
    if 0 < tolerance < np.inf:
        raise Wrong(f"{found} (tolerance {tolerance:.1e})")
    raise Wrong(found)


def compare_verdict(answer: Answer, right: bool) -> None:
    got = shaped("value", answer["value"], ()).item()
    if got != right:
        raise Wrong(f"the result is {verdict_text(got)} in place of {verdict_text(right)}")


def verdict_text(value: float) -> str:
    return {0.0: "false", 1.0: "true"}.get(value, f"{value:g}")


def shaped(name: str, got: Floats, shape: tuple[int, ...]) -> Floats:
    """Axes of length 1 do not count, since MATLAB has neither scalars nor vectors."""
    if got.squeeze().shape != tuple(extent for extent in shape if extent != 1):
        raise Wrong(f"{_subject(name)} has the shape {list(got.shape)}, not {list(shape)}")
    return got.reshape(shape)


def stochastic(name: str, got: Floats, n: int, tolerance: float) -> Floats:
    matrix = shaped(name, got, (n, n))
    if not np.isfinite(matrix).all():
        raise Wrong(f"{_subject(name)} holds {matrix[~np.isfinite(matrix)][0]}")
    if matrix.min() < -tolerance:
        raise Wrong(f"{_subject(name)} has the negative entry {matrix.min():.3g}")
    if abs(matrix.sum(axis=0) - 1).max() > tolerance:
        raise Wrong(f"in {_subject(name)}, the probabilities of leaving a state do not sum to 1")
    return matrix


def _subject(name: str) -> str:
    return "the result" if name == "value" else name


def one_call(operation: str) -> Callable[[ConformanceCase], Sequence[Arguments]]:
    return lambda case: [arguments(operation, case)]


def arguments(operation: str, case: ConformanceCase, **given: Any) -> Arguments:
    """The exact arguments of `operation`, read off `case` unless they are `given`."""
    model = case.model
    sources: dict[str, Callable[[], Any]] = {
        "transition": lambda: model.transition,
        "initial": lambda: oracles.initial(model),
        "emissions n": lambda: described(model.emissions),
        "emissions m": lambda: described(model.distinct),
        "weights": lambda: weights(case),
        "observations": lambda: case.observations,
        "sequences": lambda: list(case.sequences),
        "x": lambda: case.point[0],
        "y": lambda: case.point[1],
        "length": lambda: case.length,
    }
    return {
        field.name: given[field.name]
        if field.name in given
        else (sources.get(field.name) or sources[f"{field.name} {field.shape}"])()
        for field in OPERATIONS[operation].arguments
    }


def weights(case: ConformanceCase) -> Array:
    """π̄: the stationary probability of each distinct output."""
    total = np.zeros(len(case.model.distinct), dtype=object)
    np.add.at(total, labels(case.model), oracles.stationary(case.model))
    return total


def described(emissions: Iterable[Emission]) -> list[dict[str, Any]]:
    """Emissions in the model file's form, with arrays in place of lists."""
    return [
        {"family": emission.family, "probabilities": np.array(emission.probabilities)}
        if isinstance(emission, Categorical)
        else {
            name: np.array(value) if isinstance(value, list) else value
            for name, value in emission.to_dict().items()
        }
        for emission in emissions
    ]
