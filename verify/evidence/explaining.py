"""Asks the kernel why a mutant survives: it may be true, or its proof may rest on a premise."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

from verify.evidence.mutants import Mutant, where_defined, without
from verify.proving import kernel
from verify.proving.checks import Settings
from verify.proving.claim import Claim
from verify.proving.definedness import conditions
from verify.proving.facts import Classical, Fact
from verify.proving.language import Eq
from verify.proving.proofs import Proof, prove
from verify.proving.rewriting import conjuncts, names
from verify.proving.sequent import Sequent
from verify.proving.terms import Formula, Term

_MOST_LEMMAS = 2


class Explainer:
    """Proves variants of the `known` claims, and remembers which hypotheses they do not need."""

    def __init__(self, known: Mapping[str, Claim], settings: Settings) -> None:
        self._known, self.settings = known, settings
        self.holds_without = cache(self._holds_without)

    def obligations(self, claim: Claim) -> list[str] | None:
        """The scripts that z3 refutes in the proof of `claim`; None if that proof fails."""
        if claim.proof is None:
            return []
        derivation = self._derivation(claim, claim.corrected, claim.proof)
        return None if derivation is None else derivation.obligations

    def changes_nothing(self, claim: Claim, mutant: Mutant) -> list[str] | None:
        """The claims by which the changed term equals the old one, or None if it is not shown."""
        old, new = mutant.before, mutant.after
        if not isinstance(old, Term) or not isinstance(new, Term):
            return None
        bound = {name for node in claim.statement.walk() for name in node.bound}
        given = tuple(each for each in claim.corrected.given if bound.isdisjoint(names(each)))
        equal = Sequent(given, Eq(old, new))
        lemmas = [
            lemma
            for lemma in self._known.values()
            if lemma is not claim
            and lemma.proof
            and lemma.statement.variables == old.variables
            and set(lemma.corrected.given) <= set(given)
        ]
        for used in [], *([lemma] for lemma in lemmas[:_MOST_LEMMAS]):
            if self._proves(claim, equal, [prove(*used)]):
                return [lemma.id for lemma in used]
        return None

    def follows(self, claim: Claim, changed: Sequent) -> bool:
        """Whether the kernel proves `changed`, given the claim."""
        own = claim.proof or Proof()
        proofs = [dataclasses.replace(own, facts=(*own.facts, claim.fact)), Proof((claim.fact,))]
        return self._proves(claim, changed, proofs)

    def _holds_without(self, claim: Claim, dropped: frozenset[Formula]) -> bool:
        if any(
            any(self.reliance(claim, hypothesis))
            for hypothesis in claim.corrected.given
            if hypothesis in dropped
        ):
            return False
        own = claim.proof or Proof()
        facts = tuple(self._relieved(fact, dropped) for fact in own.facts)
        proofs = [dataclasses.replace(own, facts=facts), *([Proof()] if own.rewrites else [])]
        return self._proves(claim, where_defined(without(claim.corrected, dropped)), proofs)

    def _proves(self, claim: Claim, sequent: Sequent, proofs: Sequence[Proof]) -> bool:
        return any(self._derivation(claim, sequent, proof) for proof in dict.fromkeys(proofs))

    def _derivation(self, claim: Claim, sequent: Sequent, proof: Proof) -> kernel.Derivation | None:
        examples = chain.from_iterable(trial.cases(self.settings) for trial in claim.trials)
        try:
            return kernel.derive(sequent, proof, examples)
        except kernel.Unproved:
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
        premises = tuple(each for each in fact.premises if each not in dropped)
        needed = [each for part in (*premises, fact.conclusion) for each in conditions(part)]
        return dataclasses.replace(fact, needed=(*fact.needed, *needed), premises=premises)

    def reliance(self, claim: Claim, hypothesis: Formula) -> Iterator[Classical[...] | Claim]:
        """The results in the proof of `claim` that have `hypothesis` as a premise and are not
        proved without it. A claim stands for itself only if it does not pass it on."""
        parts = set(conjuncts(hypothesis))
        for fact in claim.proof.facts if claim.proof else ():
            premises = {part for each in fact.premises for part in conjuncts(each)}
            if fact.classical and parts & premises:
                yield fact.classical
            for passed in self._passed_on(fact, frozenset([hypothesis])):
                cited = self._known[str(fact.claim)]
                if not self.holds_without(cited, frozenset([passed])):
                    yield next(self.reliance(cited, passed), cited)
