"""Decides the fate of the mutants of one claim."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from random import Random

from verify.evidence.mutation.examples import Supply
from verify.evidence.mutation.mutants import Mutant, changed_statements, dropped_hypotheses
from verify.evidence.mutation.reasons import REASONS
from verify.evidence.mutation.refutation import Search
from verify.evidence.mutation.sequent_edits import where_defined
from verify.evidence.mutation.survivors import Explainer
from verify.kernel.facts import Classical
from verify.language.latex import latex
from verify.language.operators import SCALAR
from verify.language.sequent import Sequent
from verify.language.terms import Formula
from verify.proving.checks import Trial
from verify.proving.claim import Claim
from verify.proving.evaluation.exact import Case
from verify.proving.evaluation.saved_cases import save_case
from verify.proving.simulation import Simulation
from verify.proving.trials.examples import Examples
from verify.proving.trials.sampled_examples import SampledExamples
from verify.proving.work_limit import patience
from verify.results.audit import ClaimMutants, Fate, MutantResult

# Most false mutants fall to the first few examples, and the kernel can be slow to fail on one.
_FIRST, _MANY, _ALL = 60, 300, 2000
_FIRST_ALTERED, _FEW_ALTERED, _ALL_ALTERED = 2, 5, 48
_TRIES = 4
# Seconds for one call of z3, where its own count of work does not stop it.
_PATIENCE = 8
_DRAWN, _ALTERED = "an example of the claim's trials", "an example with one variable altered"
_SOLVED, _UNPROVED = "an example from z3", "The kernel does not prove it."


@patience(_PATIENCE)
def mutants_of(claim: Claim, explainer: Explainer) -> ClaimMutants:
    """One change of each kind to the statement, and each hypothesis dropped in turn."""
    judge = _Judge(claim, explainer, Supply(claim, explainer.settings))
    kinds = changed_statements(claim.corrected, Random(claim.id), judge.supply.dependencies.readers)
    changed = [found for mutants in kinds.values() if (found := judge.first_well_formed(mutants))]
    mutants = [*changed, *judge.dropped(dropped_hypotheses(claim.corrected))]
    return ClaimMutants(
        id=claim.id, section=claim.section, mutants=mutants, ill_formed=judge.ill_formed
    )


class _Judge:
    def __init__(self, claim: Claim, explainer: Explainer, supply: Supply) -> None:
        self.claim, self.explainer, self.supply = claim, explainer, supply
        self.ill_formed = 0

    def first_well_formed(self, mutants: Iterable[Mutant]) -> MutantResult | None:
        for mutant in islice(mutants, _TRIES):
            if result := self._changed(mutant):
                return result
            self.ill_formed += 1
        return None

    def _changed(self, mutant: Mutant) -> MutantResult | None:
        claim, supply, sequent = self.claim, self.supply, mutant.sequent
        search = Search(sequent, claim.corrected)
        first = {
            _DRAWN: supply.applicable,
            _ALTERED: supply.altered(sequent, sequent.statement, 0, _FIRST_ALTERED),
        }
        if result := self._on_examples(mutant, search, first) or self._on_samples(mutant, search):
            return result
        if not (search.true or claim.trials) and self.explainer.contradicts(claim, mutant):
            return _result(mutant, "refuted", "The kernel proves it false, given the claim.")
        if not search.true and (search.undefined or search.unknown):
            return None
        if supply.agree(mutant) and (reason := self.explainer.why_same(claim, mutant)):
            return _result(mutant, "true", reason)
        more = {
            _DRAWN: supply.drawn(_MANY),
            _ALTERED: supply.altered(sequent, sequent.statement, _FIRST_ALTERED, _FEW_ALTERED),
            "an example with its scalars at 0 or 1": supply.at_corners(_MANY),
        }
        if result := self._on_examples(mutant, search, more):
            return result
        if search.undefined:
            return None
        if result := self._on_examples(mutant, search, {_DRAWN: supply.drawn(_ALL)}):
            return result
        # The kernel is known to fail, often slowly, on a mutant that has a written reason.
        if not self._written(mutant) and (reason := self.explainer.why_true(claim, mutant)):
            return _result(mutant, "true", reason)
        rest = {
            _ALTERED: supply.altered(sequent, sequent.statement, _FEW_ALTERED, _ALL_ALTERED // 2),
            _SOLVED: supply.solved(sequent, sequent.statement),
        }
        if result := self._on_examples(mutant, search, rest):
            return result
        return None if search.undefined else self._open(mutant, "No check has refuted it.")

    def dropped(self, mutants: list[Mutant]) -> Iterator[MutantResult]:
        searches = [Search(m.sequent, self.claim.corrected, _hypothesis(m)) for m in mutants]
        found = [self._first_look(*pair) for pair in zip(mutants, searches, strict=True)]
        # One proof usually does without all the hypotheses that nothing has spoken for.
        left = (_hypothesis(m) for m, result in zip(mutants, found, strict=True) if not result)
        idle = frozenset(each for each in left if not self.explainer.reliance(self.claim, each))
        if idle and not self.explainer.holds_without(self.claim, idle):
            idle = frozenset()
        for mutant, search, result in zip(mutants, searches, found, strict=True):
            alone = frozenset([_hypothesis(mutant)])
            if result:
                yield result
            elif alone <= idle or self.explainer.holds_without(self.claim, alone):
                yield _result(mutant, "true", _not_needed(mutant, search))
            else:
                yield self._second_look(mutant, search)

    def _first_look(self, mutant: Mutant, search: Search) -> MutantResult | None:
        altered = self.supply.altered(mutant.sequent, _hypothesis(mutant), 0, _FIRST_ALTERED)
        sources = {_DRAWN: self.supply.drawn(_FIRST), _ALTERED: altered}
        return self._on_examples(mutant, search, sources)

    def _second_look(self, mutant: Mutant, search: Search) -> MutantResult:
        supply, hypothesis = self.supply, _hypothesis(mutant)
        relied_on = self.explainer.reliance(self.claim, hypothesis)
        # The long search is left to the claim whose own proof needs the hypothesis.
        depth = _FEW_ALTERED if relied_on else _ALL_ALTERED
        sources = {
            _DRAWN: () if relied_on else supply.drawn(_MANY),
            "a random 2A-HMM": supply.unrestricted(4 * depth),
            _ALTERED: supply.altered(mutant.sequent, hypothesis, _FIRST_ALTERED, depth),
            _SOLVED: () if relied_on else supply.solved(mutant.sequent, hypothesis),
        }
        if result := self._on_examples(mutant, search, sources) or self._on_samples(mutant, search):
            return result
        match relied_on:
            case Classical(about=about):
                name = about.name
                reason = f"It is a premise of the classical result “{name}”, which the proof uses."
            case Claim(id=cited):
                reason = f"The proof cites {cited}, which is not proved without it."
            case _ if self._written(mutant):
                return self._open(mutant, "")
            case _ if cited_id := _citing(self.claim, hypothesis):
                reason = f"{_UNPROVED} The proof cites {cited_id}, which assumes it."
            case _ if not search.true and (obstacle := supply.obstacle(mutant.sequent, hypothesis)):
                return _result(mutant, "explained", f"{_UNPROVED} {obstacle}")
            case _:
                return self._open(mutant, _seen(search))
        return _result(mutant, "explained", f"{reason} {_seen(search)}")

    def _on_examples(
        self, mutant: Mutant, search: Search, sources: Mapping[str, Iterable[Case]]
    ) -> MutantResult | None:
        for source, cases in sources.items() if self.supply.is_exact else ():
            if search.finds(cases):
                return _refuted(mutant, search, source)
        return None

    def _on_samples(self, mutant: Mutant, search: Search) -> MutantResult | None:
        if self.supply.is_exact:
            return None
        erratum, trials = self.claim.erratum, self.claim.trials
        for trial in (each for each in trials if isinstance(each, SampledExamples)):
            cases = chain(islice(trial.cases(self.supply.settings), _FIRST), self._retuned(search))
            if search.finds(cases, partial(_uncontested, trial)):
                return _refuted(mutant, search, f"a model of the claim's trials, {trial.described}")
        # The claim's own runs meet all its hypotheses; those that witness its erratum do not.
        sources = trials if search.dropped is None else [erratum.witness] if erratum else []
        for simulation in (each for each in sources if not isinstance(each, Case | Examples)):
            if rejection := self._rejection(simulation, search):
                return _result(mutant, "refuted", f"Rejected by its own trial: {rejection}.")
        return None

    def _retuned(self, search: Search) -> Iterator[Case]:
        """Samples come from the model, so only a parameter beside it can be altered."""
        if search.dropped is not None and all(v.shape == SCALAR for v in search.dropped.variables):
            yield from self.supply.altered(search.mutant, search.dropped, 0, _FEW_ALTERED)

    def _rejection(self, simulation: Trial, search: Search) -> str | None:
        if isinstance(simulation, Simulation):
            # A control that is not rejected fails a simulation too, and refutes nothing.
            simulation = simulation.as_witness()
        run = partial(simulation.run, settings=self.supply.settings)
        with suppress(Exception):
            result = run(search.mutant)
            if result.outcome != "fail":
                search.true += result.cases
            elif search.dropped is not None or run(search.claim).outcome == "pass":
                return result.summary
            return None
        search.unknown += 1
        return None

    def _written(self, mutant: Mutant) -> str | None:
        change = mutant.before if mutant.after is None else mutant.after
        return REASONS.get((self.claim.id, latex(change)))

    def _open(self, mutant: Mutant, seen: str) -> MutantResult:
        if reason := self._written(mutant):
            return _result(mutant, "explained", f"By argument, not by machine: {reason}")
        return _result(mutant, "unexplained", f"{_UNPROVED} {seen}")


def _citing(claim: Claim, hypothesis: Formula) -> str | None:
    facts = claim.proof.facts if claim.proof else ()
    return next((each.claim for each in facts if hypothesis in set(each.premises)), None)


def _uncontested(trial: Trial, sequent: Sequent, case: Case) -> bool:
    return trial.complaint(sequent, case) is None


def _hypothesis(mutant: Mutant) -> Formula:
    assert isinstance(mutant.before, Formula)
    return mutant.before


def _not_needed(mutant: Mutant, search: Search) -> str:
    guarded = where_defined(mutant.sequent)
    if search.undefined or mutant.before in set(guarded.given):
        return "It only gives the statement a value: the kernel proves it wherever it has one."
    if guarded == mutant.sequent:
        return "The kernel proves the statement without it."
    return "The kernel proves the statement without it, wherever its terms have a value."


def _seen(search: Search) -> str:
    if search.true:
        return "The statement is true on the examples that break only this hypothesis."
    if search.undefined:
        return "The statement has no value on the examples that break only this hypothesis."
    return "No example was found that breaks only this hypothesis and decides the statement."


def _refuted(mutant: Mutant, search: Search, source: str) -> MutantResult:
    result = _result(mutant, "refuted", f"False on {source}.")
    assert search.counterexample is not None
    result.counterexample = save_case(search.counterexample, mutant.sequent)
    return result


def _result(mutant: Mutant, fate: Fate, reason: str) -> MutantResult:
    return MutantResult(
        kind=mutant.kind,
        before=latex(mutant.before),
        after=None if mutant.after is None else latex(mutant.after),
        within=None if mutant.within is None else latex(mutant.within),
        fate=fate,
        reason=reason,
    )
