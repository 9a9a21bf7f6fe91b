"""The Hypothesis check: a claim's own statement, evaluated exactly on random models."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from flint import fmpq_mat

from verify.language.builders import All, Every, predicate
from verify.language.sequent import Sequent
from verify.language.terms import Formula, Node, Term
from verify.proving.advice.sides import broken_part
from verify.proving.checks import Settings, Trial
from verify.proving.evaluation.exact import Case, Undefined, Unevaluable, Value, exact
from verify.proving.evaluation.saved_cases import save_case
from verify.proving.sequent import applies, refutation
from verify.proving.trials.populations import Population, batch, smallest
from verify.proving.user_code import raised_at
from verify.results.verification import CheckResult

EXAMPLES = 200
THOROUGH_EXAMPLES = 2_000
# Hypotheses that fewer than one draw in this many meet need a population of their own.
_DRAWS_PER_EXAMPLE = 25
_FLOAT_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Counterpart:
    """`agrees` says that a second route gives the same value as `node`."""

    label: str
    node: Node
    agrees: Formula


def counterpart(label: str, node: Node, route: Callable[..., Any]) -> Counterpart:
    """A second route to `node`: ``route(case, *states)``, given the values of its free indices.

    The route may read the model and the variables of `node`. Rationals must agree exactly, and
    floats to one part in 10⁹ of the largest entry.
    """

    def meaning(case: Case, value: Value, *states: int) -> bool:
        return _agree(value, route(case, *states))

    agrees = predicate(label, label, meaning)(node, *node.indices)
    return Counterpart(label, node, Every(node.indices, agrees))


class _NoValue(TypeError):
    """A mistake in a route, and no disagreement."""


def _agree(value: Value, other: Any) -> bool:
    if other is None:
        raise _NoValue("a second route returned None")
    ours = value.entries() if isinstance(value, fmpq_mat) else [value]
    theirs = np.asarray(other.entries() if isinstance(other, fmpq_mat) else other).ravel()
    if len(ours) != len(theirs):
        return False
    if theirs.dtype.kind == "f":
        gap = np.abs(np.array(list(map(float, ours))) - theirs).max()
        return bool(gap <= _FLOAT_TOLERANCE * max(1, np.abs(theirs).max()) < np.inf)
    return bool(ours == [exact(entry) for entry in theirs.tolist()])


@dataclass(frozen=True, eq=False)
class Examples(Trial):
    """Evaluate the claim on models from `populations` until enough have met its hypotheses.

    points: values for some variables, as many sets as it likes for each model.
    against: second routes, each compared if its term occurs in the claim.
    also: second routes that are compared in any case.
    classify: the classes that an example falls in. Drawing goes on until each of `classes` has
        been met, and the check fails if one stays empty.
    """

    populations: Sequence[Population]
    points: Callable[[Case], Iterable[Mapping[Term, Any]]] | None = None
    against: Sequence[Counterpart] = ()
    also: Sequence[Counterpart] = ()
    classify: Callable[[Case], Iterable[str]] | None = None
    classes: Sequence[str] = ()

    @property
    def draws(self) -> Sequence[Population]:
        return self.populations

    def run(self, sequent: Sequent, settings: Settings) -> CheckResult:
        wanted = THOROUGH_EXAMPLES if settings.thorough else EXAMPLES
        result = CheckResult(method="examples", outcome="pass", summary="", tools=["hypothesis"])
        result.compared = [each.label for each in _counterparts(self, sequent.formula)]
        counts = Counter(dict.fromkeys(self.classes, 0))
        for drawn, (population, number, model) in enumerate(self._models(settings.seed)):
            if result.cases >= wanted and all(counts.values()):
                break
            if drawn >= wanted * _DRAWS_PER_EXAMPLE:
                break
            met = [case for case in _variants(model, self.points) if applies(sequent, case)]
            if self._first_bad(sequent, met):
                return self._failure(sequent, settings, result, population, number, model)
            result.cases += bool(met)
            if self.classify:
                counts.update({name for case in met for name in self.classify(case)})
        result.counts = dict(sorted(counts.items()))
        kinds = " and ".join(population.name for population in self.populations)
        result.summary = f"true on {result.cases} {kinds} that meet the hypotheses"
        if result.cases < wanted:
            result.outcome, result.starved = "undecided", all(counts.values())
            result.summary = f"only {result.cases} {kinds} met the hypotheses; {wanted} are needed"
        elif empty := [name for name, count in counts.items() if not count]:
            result.outcome, result.summary = "fail", f"no example fell in: {', '.join(empty)}"
        return result

    def cases(self, settings: Settings) -> Iterator[Case]:
        models = zip(
            range(EXAMPLES * _DRAWS_PER_EXAMPLE), self._models(settings.seed), strict=False
        )
        return (case for _, (_, _, model) in models for case in _variants(model, self.points))

    def complaint(self, sequent: Sequent, case: Case) -> str | None:
        if why := refutation(sequent, case):
            return why
        if not applies(sequent, case):
            return None
        with suppress(Exception):
            # One conjunction is worked out once for all the points of a model, and all claims.
            if case.value(_all_agree(self, sequent.formula)):
                return None
        for each in _counterparts(self, sequent.formula):
            try:
                if not case.value(each.agrees):
                    return f"the claim and the second route disagree on {each.label}"
            except Undefined:
                continue  # the claim does not read this term on this example
            except Exception as error:
                if raised_at(error) or isinstance(error, _NoValue):
                    raise
                return f"the second route to {each.label} raised {error!r}"
        return None

    def _models(self, seed: int) -> Iterator[tuple[Population, int, Case]]:
        """Models from all the populations in turn, each with the batch that it came from."""
        for number in range(THOROUGH_EXAMPLES):
            batches = [batch(population, seed, number) for population in self.populations]
            for models in zip(*batches, strict=False):
                for population, model in zip(self.populations, models, strict=True):
                    yield population, number, model

    def _first_bad(self, sequent: Sequent, cases: Iterable[Case]) -> Case | None:
        return next((case for case in cases if self.complaint(sequent, case)), None)

    def _failure(
        self,
        sequent: Sequent,
        settings: Settings,
        result: CheckResult,
        population: Population,
        number: int,
        model: Case,
    ) -> CheckResult:
        def bad(candidate: Case) -> Case | None:
            return self._first_bad(sequent, _variants(candidate, self.points))

        if settings.shrink:
            model = smallest(population, settings.seed, number, lambda c: bool(bad(c))) or model
        case = bad(model)
        if case is None:
            raise Unevaluable("an example failed once and then passed")
        result.outcome, result.summary = "fail", self.complaint(sequent, case) or ""
        result.counterexample, result.broken = save_case(case, sequent), broken_part(sequent, case)
        return result


def forget_examples() -> None:
    """Free the drawn models and everything computed on them."""
    batch.cache_clear()
    _variants.cache_clear()


@cache
def _counterparts(trial: Examples, claim: Formula) -> list[Counterpart]:
    present = set(claim.walk())
    return [*(each for each in trial.against if each.node in present), *trial.also]


@cache
def _all_agree(trial: Examples, claim: Formula) -> Formula:
    return All(*(each.agrees for each in _counterparts(trial, claim)))


@cache
def _variants(
    model: Case, points: Callable[[Case], Iterable[Mapping[Term, Any]]] | None
) -> list[Case]:
    return [model] if points is None else [model.at(values) for values in points(model)]
