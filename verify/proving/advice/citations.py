"""Searches the paper for claims that, added to a plan, let the kernel finish it."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from verify.kernel.plan import Proof
from verify.kernel.prover import derive
from verify.kernel.theorem import Unproved
from verify.language.builders import All
from verify.language.operators import Operator, ShapeError
from verify.language.sequent import Sequent
from verify.language.substitution import conjuncts
from verify.language.terms import Formula, Node
from verify.proving import catalogue
from verify.proving.claim import Claim
from verify.proving.work_limit import limited_work
from verify.results.verification import Citations

_MOST_FACTS, _MOST_REWRITES = 8, 4
# Of the limit on one proof: for each attempt, and for the whole search.
_EFFORT_OF_ONE, _EFFORT_OF_ALL = 0.15, 0.8


class _Hint(NamedTuple):
    claim: Claim
    rewrites: bool


def closing_citations(sequent: Sequent, proof: Proof, goal: Formula | None) -> Citations | None:
    """Claims with which the kernel has proved all of `sequent`, where `proof` stopped at `goal`."""
    search = _Search(sequent)
    for plan, hints in _attempts(sequent, proof, sequent.statement if goal is None else goal):
        if search.closes(plan, hints):
            for hint in hints[::-1]:
                fewer = [each for each in hints if each is not hint]
                hints = fewer if fewer and search.closes(plan, fewer) else hints
            return Citations(
                plan="deduce" if plan.propositional else "prove",
                using=[each.claim.id for each in hints if not each.rewrites],
                rewrite=[each.claim.id for each in hints if each.rewrites],
            )
    return None


class _Search:
    def __init__(self, sequent: Sequent) -> None:
        self._sequent, self._effort = sequent, _EFFORT_OF_ALL

    def closes(self, plan: Proof, hints: Sequence[_Hint]) -> bool:
        if self._effort <= 0:
            return False
        proof = dataclasses.replace(
            plan,
            facts=(*plan.facts, *(each.claim.fact for each in hints)),
            rewrites=(*plan.rewrites, *(h.claim.statement for h in hints if h.rewrites)),
        )
        meter = None
        try:
            with limited_work([self._sequent.formula], proof.sizes, _EFFORT_OF_ONE) as meter:
                derive(self._sequent, proof)
        except (Unproved, ShapeError):
            return False
        finally:
            self._effort -= _EFFORT_OF_ONE * (min(1, meter.spent / meter.limit) if meter else 1)
        return True


def _attempts(sequent: Sequent, proof: Proof, goal: Formula) -> Iterator[tuple[Proof, list[_Hint]]]:
    """Logic alone, which is cheapest; the rewrites together; each claim; and then all of them."""
    known = {*conjuncts(All(*sequent.given, *(fact.conclusion for fact in proof.facts)))}
    known.update(p for node in sequent.statement.walk() for p in _premises(node))
    cited = {fact.claim for fact in proof.facts}
    usable = [
        claim
        for claim in catalogue.paper()
        if claim.id not in cited and not (claim.proof and claim.proof.sizes)
        if known.issuperset(conjuncts(All(*claim.corrected.given)))
    ]
    wanted, present = _notions(goal), set(goal.walk())

    def likeness(claim: Claim) -> float:
        """To the goal, or to the statement that the goal is a part of."""
        own = _notions(claim.statement)
        targets = wanted, _notions(sequent.statement)
        return max(len(own & each) / max(1, len(own | each)) for each in targets)

    ranked = sorted(filter(likeness, usable), key=likeness, reverse=True)
    facts = [_Hint(claim, False) for claim in ranked[:_MOST_FACTS]]
    equations = [c for c in ranked if c.statement.op is Operator.EQ and not proof.propositional]
    rewrites = [_Hint(c, True) for c in equations if c.statement.terms[0] in present]
    # One that brings in no new notion simplifies; another may only restate.
    rewrites.sort(key=lambda hint: len(_notions(hint.claim.statement) - wanted))
    rewrites = rewrites[:_MOST_REWRITES]
    if facts and (proof.propositional or not (proof.rewrites or proof.sizes)):
        yield Proof(proof.facts, propositional=True), facts
    groups = [facts[:1], rewrites, *([each] for each in (*rewrites, *facts[1:])), facts]
    for hints in dict.fromkeys(tuple(each) for each in groups if each and not proof.propositional):
        yield proof, list(hints)


def _premises(node: Node) -> Iterator[Formula]:
    if node.op is Operator.IMPLIES:
        yield from conjuncts(node.formulas[0])


@cache
def _notions(formula: Formula) -> frozenset[object]:
    """The variables, functions and defined names in it, whatever their arguments."""
    kinds = Operator.NAMED, Operator.APPLY, Operator.VARIABLE
    return frozenset(node.data for node in formula.walk() if node.op in kinds)
