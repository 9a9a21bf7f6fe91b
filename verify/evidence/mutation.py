"""Decides the fate of the mutants of one claim."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random

from verify.evidence.explaining import Explainer
from verify.evidence.mutants import Mutant, changed_statements, dropped_hypotheses, where_defined
from verify.evidence.refuting import Search, Supply
from verify.evidence.results import ClaimMutants, Fate, MutantResult
from verify.proving.claim import Claim
from verify.proving.facts import Classical
from verify.proving.latex import latex
from verify.proving.saved_cases import save_case
from verify.proving.terms import Formula

PER_KIND = 2
# Most false mutants fall to the first few examples, so the kernel is asked before the rest.
_FIRST, _ALL = 60, 1000
_FIRST_ALTERED, _ALL_ALTERED = 3, 48
_MOST_ILL_FORMED = 4
_DRAWN, _ALTERED = "an example of the claim's trials", "an example with one variable altered"
_SOLVED = "an example from z3"


def mutants_of(claim: Claim, explainer: Explainer) -> ClaimMutants:
    judge = _Judge(claim, explainer, Supply(claim, explainer.settings))
    random = Random(claim.id)
    kinds = changed_statements(claim.corrected, random, judge.supply.dependencies.readers)
    changed = [each for kind in kinds.values() for each in islice(judge.changed(kind), PER_KIND)]
    mutants = [*changed, *judge.dropped(dropped_hypotheses(claim.corrected))]
    return ClaimMutants(
        id=claim.id, section=claim.section, mutants=mutants, ill_formed=judge.ill_formed
    )


class _Judge:
    def __init__(self, claim: Claim, explainer: Explainer, supply: Supply) -> None:
        self.claim, self.explainer, self.supply = claim, explainer, supply
        self.ill_formed = 0

    def changed(self, mutants: Iterable[Mutant]) -> Iterator[MutantResult]:
        for mutant in islice(mutants, PER_KIND + _MOST_ILL_FORMED):
            if result := self._changed(mutant):
                yield result
            else:
                self.ill_formed += 1

    def _changed(self, mutant: Mutant) -> MutantResult | None:
        search, supply = Search(mutant.sequent, control=self.claim.statement), self.supply
        if search.finds(chain(supply.applicable, supply.witness())):
            return _refuted(mutant, search, _DRAWN)
        if search.undefined:
            return None
        if rejection := supply.rejection(mutant.sequent):
            return _result(mutant, "refuted", f"Rejected on samples: {rejection}.")
        if search.finds(
            supply.altered(mutant.sequent, mutant.sequent.statement, 0, _FIRST_ALTERED)
        ):
            return _refuted(mutant, search, _ALTERED)
        if (used := self.explainer.changes_nothing(self.claim, mutant)) is not None:
            by = "".join(f", by {each}" for each in used)
            return _result(mutant, "true", f"The kernel proves that the two terms are equal{by}.")
        if self.explainer.follows(self.claim, mutant.sequent):
            return _result(mutant, "true", "The kernel proves it, given the claim.")
        if search.finds(supply.drawn(0, _ALL)):
            return _refuted(mutant, search, _DRAWN)
        if search.finds(supply.solved(mutant.sequent, mutant.sequent.statement)):
            return _refuted(mutant, search, _SOLVED)
        if search.undefined:
            return None
        return _result(mutant, "unexplained", f"Not proved, and true on {search.true} examples.")

    def dropped(self, mutants: list[Mutant]) -> Iterator[MutantResult]:
        searches = [Search(m.sequent, _hypothesis(m)) for m in mutants]
        found = [self._first_look(*pair) for pair in zip(mutants, searches, strict=True)]
        # One proof usually does without all the hypotheses that no example has spoken for.
        open_ = (_hypothesis(m) for m, result in zip(mutants, found, strict=True) if not result)
        idle = frozenset(h for h in open_ if not any(self.explainer.reliance(self.claim, h)))
        together = bool(idle) and self.explainer.holds_without(self.claim, idle)
        for mutant, search, result in zip(mutants, searches, found, strict=True):
            alone = frozenset([_hypothesis(mutant)])
            if result:
                yield result
            elif (together and alone <= idle) or self.explainer.holds_without(self.claim, alone):
                yield _result(mutant, "true", _not_needed(mutant, search))
            else:
                yield self._second_look(mutant, search)

    def _first_look(self, mutant: Mutant, search: Search) -> MutantResult | None:
        supply = self.supply
        if search.finds(chain(supply.witness(), supply.drawn(0, _FIRST))):
            return _refuted(mutant, search, _DRAWN)
        if search.finds(supply.altered(mutant.sequent, _hypothesis(mutant), 0, _FIRST_ALTERED)):
            return _refuted(mutant, search, _ALTERED)
        return None

    def _second_look(self, mutant: Mutant, search: Search) -> MutantResult:
        supply, hypothesis = self.supply, _hypothesis(mutant)
        premise_of = next(self.explainer.reliance(self.claim, hypothesis), None)
        # The premise of a classical result can seldom be broken on a finite example.
        classical = isinstance(premise_of, Classical)
        depth = _ALL_ALTERED // 6 if classical else _ALL_ALTERED
        for source, cases in [
            (_DRAWN, supply.drawn(_FIRST, _FIRST + 4 * depth)),
            ("a random 2A-HMM", supply.unrestricted(4 * depth)),
            (_ALTERED, supply.altered(mutant.sequent, hypothesis, _FIRST_ALTERED, depth)),
            (_SOLVED, () if classical else supply.solved(mutant.sequent, hypothesis)),
        ]:
            if search.finds(cases):
                return _refuted(mutant, search, source)
        if rejection := supply.rejection(mutant.sequent):
            return _result(mutant, "refuted", f"Rejected on samples: {rejection}.")
        match premise_of:
            case Classical(name=name):
                reason = (
                    f"It is a premise of the classical result “{name}”, on which the proof rests."
                )
            case Claim(id=cited):
                reason = f"The proof cites {cited}, which is not proved without it."
            case _:
                return _result(mutant, "unexplained", f"Not proved without it. {_seen(search)}")
        return _result(mutant, "explained", f"{reason} {_seen(search)}")


def _hypothesis(mutant: Mutant) -> Formula:
    assert isinstance(mutant.before, Formula)
    return mutant.before


def _not_needed(mutant: Mutant, search: Search) -> str:
    if search.undefined:
        return "It only gives the statement a value: the kernel proves it wherever it has one."
    if where_defined(mutant.sequent) == mutant.sequent:
        return "The kernel proves the statement without it."
    return "The kernel proves the statement without it, wherever its terms have a value."


def _seen(search: Search) -> str:
    if search.true:
        return f"The statement is true on {search.true} examples that break only this hypothesis."
    if search.undefined:
        return "The statement has no value on the examples that break only this hypothesis."
    return "No example was found that breaks only this hypothesis."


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
