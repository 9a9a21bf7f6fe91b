"""A rule that Coq has no proof of, such as a user's own, becomes a hypothesis of each statement.

The hypothesis is the very instance that the proof uses, and shares the statement's variables and
unknown functions. A rule about a user's own predicate would be false of every predicate.
"""

import dataclasses
import re
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from verify.evidence.coq.rules import PROOFS
from verify.evidence.coq.rules.assumed import by_hypothesis
from verify.kernel.facts import Citation, Fact, Source
from verify.kernel.plan import Proof
from verify.language.builders import Implies, closed, define
from verify.language.sequent import Sequent
from verify.language.substitution import replace
from verify.language.terms import Formula


class Conditional(NamedTuple):
    """`proof` proves `sequent`, whose first hypotheses are those `assumed`, each from a rule."""

    sequent: Sequent
    proof: Proof
    assumed: dict[Formula, Source]


def conditional(sequent: Sequent, proof: Proof, cited: Mapping[str, Conditional]) -> Conditional:
    assumed: dict[Formula, Source] = {}

    def restated(fact: Fact) -> Fact:
        if fact.claim and (lemma := cited[fact.claim]).assumed:
            for hypothesis, source in lemma.assumed.items():
                assumed[reduce(replace, fact.substitutions, hypothesis)] = source
            return Fact(Citation(fact.claim, lemma.sequent), fact.substitutions)
        if fact.classical and fact.classical not in PROOFS:
            source, premises = fact.classical.about, (*fact.needed, *fact.premises)
            instance = reduce(lambda rest, p: Implies(p, rest), premises[::-1], fact.conclusion)
            words = " ".join(re.findall(r"[^\W_]+", source.name))
            hypothesis = define(rf"\text{{assumed: {words}}}", closed(instance))
            assumed[hypothesis] = source
            return by_hypothesis(hypothesis, instance.indices, premises, fact.conclusion)
        return fact

    proof = dataclasses.replace(proof, facts=tuple(map(restated, proof.facts)))
    return Conditional(Sequent((*assumed, *sequent.given), sequent.statement), proof, assumed)
