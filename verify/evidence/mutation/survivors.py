"""Asks the kernel why a mutant survives: it may be true, or its proof may rest on a premise."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

from verify.evidence.mutation.mutants import Mutant
from verify.evidence.mutation.sequent_edits import (
    EFFORT,
    SOLVABLE_DEGREE,
    degree,
    symbols,
    where_defined,
    without,
)
from verify.kernel.facts import Citation, Classical, Fact
from verify.kernel.plan import Proof
from verify.kernel.theorem import Theorem, Unproved
from verify.language.builders import Eq
from verify.language.sequent import Sequent
from verify.language.substitution import conjuncts, names
from verify.language.terms import Formula, Term
from verify.proving.checks import Settings
from verify.proving.claim import Claim
from verify.proving.proofs import prove
from verify.proving.vacuity import derive_with_model

_MOST_LEMMAS = 2


class Explainer:
    """Proves variants of the `known` claims, and remembers which hypotheses they do not need."""

    def __init__(self, known: Mapping[str, Claim], settings: Settings) -> None:
        self._known, self.settings = known, settings
        self.holds_without = cache(self._holds_without)
        self.reliance = cache(self._reliance)

    def obligations(self, claim: Claim) -> list[str] | None:
        """The scripts that z3 refutes in the proof of `claim`; None if that proof fails."""
        if claim.proof is None:
            return []
        theorem = self._theorem(claim, claim.corrected, claim.proof)
        return None if theorem is None else list(theorem.obligations)

    def why_same(self, claim: Claim, mutant: Mutant) -> str | None:
        """How the kernel shows that the change changes nothing, if it does."""
        for equal, lemmas in self._equalities(claim, mutant):
            if self._proves(claim, equal, [prove(*lemmas)]):
                by = "".join(f", by {lemma.id}" for lemma in lemmas)
                return f"The kernel proves that the new term equals the old one{by}."
        return None

    def why_true(self, claim: Claim, mutant: Mutant) -> str | None:
        """How the kernel gets a changed statement from the claim, if it does."""
        if self._proves(claim, where_defined(mutant.sequent), _from_claim(claim, mutant)):
            return "The kernel proves it from the claim, wherever its terms have a value."
        return None

    def contradicts(self, claim: Claim, mutant: Mutant) -> bool:
        """Whether the kernel proves that the changed statement is false wherever the hypotheses
        hold, and finds that they can hold."""
        denial = Sequent(mutant.sequent.given, ~mutant.sequent.statement)
        return self._proves(claim, denial, _from_claim(claim, mutant))

    def _equalities(self, claim: Claim, mutant: Mutant) -> Iterator[tuple[Sequent, list[Claim]]]:
        """That the change changes nothing, alone or by one claim about the same variables."""
        old, new = mutant.before, mutant.after
        if not isinstance(old, Term) or not isinstance(new, Term) or degree(new) > SOLVABLE_DEGREE:
            return
        bound = {name for node in claim.statement.walk() for name in node.bound}
        given = tuple(each for each in claim.corrected.given if bound.isdisjoint(names(each)))
        lemmas = [
            [lemma]
            for lemma in self._known.values()
            if lemma is not claim
            and lemma.proof
            and lemma.statement.variables == old.variables
            and set(lemma.corrected.given) <= set(given)
        ]
        for used in [], *lemmas[:_MOST_LEMMAS]:
            yield Sequent(given, Eq(old, new)), used

    def _holds_without(self, claim: Claim, dropped: frozenset[Formula]) -> bool:
        sequent = where_defined(without(claim.corrected, dropped))
        # One that only gives a term its value has just come back.
        if not (dropped := dropped.difference(sequent.given)):
            return True
        if claim.proof is None and symbols(claim.statement):
            return False
        if any(self.reliance(claim, each) for each in claim.corrected.given if each in dropped):
            return False
        own = claim.proof or Proof()
        facts = tuple(self._relieved(fact, dropped) for fact in own.facts)
        proofs = [dataclasses.replace(own, facts=facts)]
        proofs += [Proof()] * (bool(own.rewrites) and degree(sequent.statement) <= SOLVABLE_DEGREE)
        return self._proves(claim, sequent, proofs)

    def _proves(self, claim: Claim, sequent: Sequent, proofs: Sequence[Proof]) -> bool:
        return any(self._theorem(claim, sequent, proof) for proof in dict.fromkeys(proofs))

    def _theorem(self, claim: Claim, sequent: Sequent, proof: Proof) -> Theorem | None:
        examples = chain.from_iterable(trial.cases(self.settings) for trial in claim.trials)
        try:
            return derive_with_model(sequent, proof, examples, effort=EFFORT * claim.effort)
        except Unproved:
            return None

    def _passed_on(self, fact: Fact, dropped: frozenset[Formula]) -> frozenset[Formula]:
        """The hypotheses of the cited claim that the `dropped` ones would have met."""
        given = self._known[fact.claim].corrected.given if fact.claim else ()
        return frozenset(h for h, at in zip(given, fact.premises, strict=False) if at in dropped)

    def _relieved(self, fact: Fact, dropped: frozenset[Formula]) -> Fact:
        """`fact` without the `dropped` premises, if its claim has been proved without them."""
        passed = self._passed_on(fact, dropped)
        if not (fact.claim and passed and self.holds_without(self._known[fact.claim], passed)):
            return fact
        relieved = where_defined(without(self._known[fact.claim].corrected, passed))
        return Fact(Citation(fact.claim, relieved), fact.substitutions)

    def _reliance(self, claim: Claim, hypothesis: Formula) -> Classical[...] | Claim | None:
        """A result in the proof of `claim` that has `hypothesis` as a premise and is not proved
        without it. A claim stands for itself only if it does not pass the hypothesis on."""
        parts = set(conjuncts(hypothesis))
        for fact in claim.proof.facts if claim.proof else ():
            premises = {part for each in fact.premises for part in conjuncts(each)}
            if fact.classical and parts & premises:
                return fact.classical
            cited = self._known.get(fact.claim or "")
            for passed in self._passed_on(fact, frozenset([hypothesis])):
                if cited and not self.holds_without(cited, frozenset([passed])):
                    return self.reliance(cited, passed) or cited
        return None


def _from_claim(claim: Claim, mutant: Mutant) -> list[Proof]:
    """Plans for a proof about a changed statement that may use the claim itself."""
    own, statement = claim.proof or Proof(), mutant.sequent.statement
    # A changed part is no longer the one that the proof keeps opaque, and would be unfolded.
    if own.sealed & (set(claim.statement.walk()) - set(statement.walk())):
        return []
    again = dataclasses.replace(own, facts=(*own.facts, claim.fact))
    return [again, prove(claim)] if degree(statement) <= SOLVABLE_DEGREE else [again]
