"""Statements with their proofs, and what follows from them with no solver."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from verify.evidence.coq.printer import Parameter
from verify.language.operators import Operator
from verify.language.substitution import Sealed, is_sealed
from verify.language.terms import Formula


class Known(NamedTuple):
    formula: Formula
    proof: str


def parts(known: Sequence[Known], sealed: Sealed = (), whole: bool = False) -> Iterator[Known]:
    """The conjuncts, and if `whole` what they are parts of too."""
    for formula, proof in known:
        opens = formula.op in (Operator.AND, Operator.NAMED) and not is_sealed(formula, sealed)
        if whole or not opens:
            yield Known(formula, proof)
        inner = [formula.body] if formula.op is Operator.NAMED else formula.formulas
        for k, part in enumerate(inner if opens else ()):
            last = k == len(inner) - 1
            yield from parts([Known(part, proof if last else f"(proj1 {proof})")], sealed, whole)
            proof = f"(proj2 {proof})"


def assembled(formula: Formula, true: Mapping[Formula, str]) -> str | None:
    """A proof of it from conjuncts that are `true`."""
    if formula in true:
        return true[formula]
    if formula.op is Operator.NAMED:
        return assembled(formula.body, true)
    if formula.op is Operator.EQ and len(set(formula.args)) == 1:
        return "eq_refl"
    proofs = [assembled(each, true) for each in formula.formulas if formula.op is Operator.AND]
    if formula.op is not Operator.AND or None in proofs:
        return None
    return reduce(lambda rest, each: f"(conj {each} {rest})", proofs[::-1]) if proofs else "Logic.I"


def detached(known: Sequence[Known], names: Mapping[Parameter, str]) -> dict[Formula, str]:
    """With what follows from a true premise, or holds of one of the `names` as of everything."""
    true = dict(parts(known, whole=True))
    while True:
        found = []
        for formula, proof in true.items():
            inner = formula.formulas
            if formula.op in (Operator.EVERY, Operator.FORALL) and formula.bound[0] in names:
                found.append(Known(inner[0], f"({proof} {names[formula.bound[0]]})"))
            elif formula.op is Operator.IMPLIES and (given := assembled(inner[0], true)):
                found.append(Known(inner[1], f"({proof} {given})"))
        if not (new := {f: proof for f, proof in parts(found, whole=True) if f not in true}):
            return true
        true |= new
