"""The simulation check: independent runs vote on each limit that a claim states."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from verify.language.builders import All, filled
from verify.language.latex import latex
from verify.language.sample import bounded, is_random, likely
from verify.language.sequent import Sequent
from verify.language.substitution import replace
from verify.language.terms import Formula, Node, Term, term
from verify.oracles.binomial import at_least, fewer_than
from verify.proving.boxes import supremum
from verify.proving.checks import Settings, Trial
from verify.proving.evaluation.exact import Case, Unevaluable
from verify.proving.evaluation.floats import Run
from verify.proving.norms import magnitude, measured
from verify.proving.sequent import applies
from verify.proving.trials.votes import decide, vote
from verify.results.verification import CheckResult

N = TypeVar("N", bound=Node)

RUNS = 72
OBJECTIONS = 30
"""A limit is rejected if this many runs vote against it."""
# The most often that one run is taken to vote against a true limit, and for a control.
MISTAKEN, DECEIVED = 1 / 8, 1 / 4
_BIAS = term(Fraction(1, 2))


@dataclass(frozen=True, eq=False)
class Source:
    """Runs, each with a model of its own. ``draw(seed, number)`` gives independent ones."""

    name: str
    draw: Callable[[int, int], Run]


@dataclass(frozen=True, eq=False)
class Control:
    """Replacements that make an event unlikely, so that the check has to reject its limit."""

    name: str
    replacements: Mapping[Any, Node]


@dataclass(frozen=True, eq=False)
class Simulation(Trial):
    """Vote on every limit of the claim, and on controls that have to be rejected.

    A rate or a convergence has its own controls: a bias, and a faster rate.
    controls: those for statements that hold with high probability; each needs at least one.
    values: other values for some variables, given the model.
    """

    source: Source
    controls: Sequence[Control] = ()
    values: Callable[[Case], Mapping[Term, Any]] | None = None
    witness: bool = field(default=False, kw_only=True)
    """The claim is expected to be false here, so it is its own control."""

    def run(self, sequent: Sequent, settings: Settings) -> CheckResult:
        runs = [_run(self.source, self.values, settings.seed, number) for number in range(RUNS)]
        if is_random(All(*sequent.given)) or not all(applies(sequent, run.case) for run in runs):
            raise Unevaluable(f"not all of the {self.source.name} meet the hypotheses")
        against: dict[Formula, int] = {}

        def objections(limit: Formula) -> int:
            return sum(not vote(limit, run) for run in runs)

        def accepts(limit: Formula) -> bool:
            against[limit] = objections(limit)
            return against[limit] < OBJECTIONS

        holds = decide(sequent.statement, runs, accepts)
        tried = [] if self.witness else [c for each in against for c in self._controls(each)]
        controls = [(name, objections(limit)) for name, limit in tried]
        result = CheckResult(method="simulation", outcome="pass", summary="", tools=["numpy"])
        result.cases = RUNS
        false_rejection = at_least(OBJECTIONS, RUNS, MISTAKEN)
        false_acceptance = fewer_than(OBJECTIONS, RUNS, 1 - DECEIVED)
        result.false_alarm = len(controls) * false_acceptance + (
            false_acceptance if self.witness else len(against) * false_rejection
        )
        result.data = {
            "lengths": runs[0].samples.lengths.tolist(),
            "rejected_at": OBJECTIONS,
            "limits": [{"latex": latex(each), "against": k} for each, k in against.items()],
            "controls": [{"name": name, "against": k} for name, k in controls],
        }
        worst = max(against.values(), default=0)
        votes = (
            f"{worst} of {RUNS} runs on {self.source.name} voted against "
            f"(it takes {OBJECTIONS} to reject)"
        )
        if not holds:
            result.outcome, result.summary = "fail", f"the statement is rejected: {votes}"
        elif missed := [name for name, k in controls if k < OBJECTIONS]:
            result.outcome, result.summary = "fail", f"a control was not rejected: {missed[0]}"
        elif not against:
            result.outcome, result.summary = "undecided", "these runs test no limit of the claim"
        else:
            names = "; ".join(dict.fromkeys(name for name, _ in controls))
            result.summary = f"at most {votes}. Controls rejected: {names}"
        return result

    def as_witness(self) -> "Simulation":
        return dataclasses.replace(self, witness=True)

    def cases(self, settings: Settings) -> Iterator[Case]:
        yield _run(self.source, self.values, settings.seed, 0).case

    def complaint(self, sequent: Sequent, case: Case) -> None:
        """One model is one vote, which refutes nothing."""

    def _controls(self, limit: Formula) -> list[tuple[str, Formula]]:
        if limit.data is likely.symbol:
            changed = [(each.name, _changed(limit, each.replacements)) for each in self.controls]
            if not (found := [each for each in changed if each[1] is not limit]):
                raise Unevaluable("a statement of high probability has no control")
            return found
        size = next(node for node in limit.walk() if measured(node) is not None)
        error = size.terms[-1]
        biased = _changed(limit, {size: magnitude(error + filled(error.shape, _BIAS))})
        found = [("a biased estimator", biased)]
        if limit.data is bounded.symbol:
            faster = limit.with_args([limit.terms[0], limit.terms[1] - Fraction(1, 2)])
            found.append(("a rate faster by √T", faster))
        return found


def _changed(binder: N, replacements: Mapping[Any, Node]) -> N:
    """Another limit, or supremum: a control changes the very function that is spoken of."""
    first, *rest = binder.args
    if first.data is supremum.symbol:
        return binder.with_args([_changed(first, replacements), *rest])
    return binder.with_args([replace(first, replacements), *rest])


@cache
def _run(
    source: Source, values: Callable[[Case], Mapping[Term, Any]] | None, seed: int, number: int
) -> Run:
    if values is None:
        return source.draw(seed, number)
    run = _run(source, None, seed, number)
    return run.at(values(run.case))
