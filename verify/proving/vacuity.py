"""A theorem that is true only because nothing meets its hypotheses is not worth a verdict."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache

from verify.kernel.facts import Classical
from verify.kernel.normal_form import NormalForm
from verify.kernel.plan import Proof
from verify.kernel.prover import derive, entailment
from verify.kernel.theorem import Theorem, Unproved
from verify.language.builders import FALSE, All, Implies
from verify.language.operators import SCALAR, Dim
from verify.language.sequent import Sequent
from verify.language.terms import Formula
from verify.proving.evaluation.counterexample import FEW_STATES, find_counterexample
from verify.proving.evaluation.exact import Case, Unevaluable
from verify.proving.sequent import applies
from verify.proving.work_limit import limited_work


def derive_with_model(
    sequent: Sequent,
    proof: Proof,
    examples: Iterable[Case] = (),
    library: Collection[Classical[...]] = (),
    effort: float = 1,
) -> Theorem:
    """The kernel's theorem, if one of `examples`, or one from z3, meets its hypotheses."""
    known = [*sequent.given, *(Implies(All(*f.premises), f.conclusion) for f in proof.facts)]
    with limited_work([sequent.formula, *known, *proof.rewrites], proof.sizes, effort):
        theorem = derive(sequent, proof, library)
        # A misstated classical result could contradict the rest, and would then prove anything.
        contradictory = bool(theorem.grounds.rules) and (
            entailment(NormalForm(), known, FALSE, propositional=True) is not None
        )
    if not _satisfiable(sequent, examples, theorem.grounds.sizes):
        raise Unproved("nothing was found that satisfies the hypotheses")
    if contradictory:
        raise Unproved("the hypotheses and the facts contradict each other")
    return theorem


def _satisfiable(sequent: Sequent, examples: Iterable[Case], sizes: tuple[int, ...]) -> bool:
    fitting = (case for case in examples if not sizes or case.size in sizes)
    with suppress(Unevaluable):
        if not sequent.given or any(applies(sequent, case) for case in fitting):
            return True
    return _has_model(sequent.given, sizes or FEW_STATES)


@cache
def _has_model(given: tuple[Formula, ...], sizes: tuple[int, ...]) -> bool:
    """z3 is fond of zeros, and does not know that they can cost a chain its ergodicity."""
    unknowns = Sequent(given, FALSE).variables
    positive = [each > 0 for each in unknowns if each.shape != SCALAR and Dim.ANY not in each.shape]
    attempts = dict.fromkeys([given, (*given, *positive)])
    return any(find_counterexample(Sequent(each, FALSE), sizes) for each in attempts)
