"""The facts of a plan, each as a lemma: that its premises imply its conclusion."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple, assert_never

from verify.evidence.coq.certificate import Link
from verify.evidence.coq.printer import Parameter, Printer, parameters
from verify.evidence.coq.proofs.appeals import appeal_lemma, as_sequent
from verify.evidence.coq.proofs.script import Script
from verify.evidence.coq.statements import Statement
from verify.kernel.facts import Appeal, Citation, Congruence, Fact, Instance, NonnegativeSum
from verify.language.builders import All, Implies
from verify.language.sequent import Sequent
from verify.language.substitution import replace
from verify.language.terms import Formula, Node


class Implication(NamedTuple):
    premises: tuple[Formula, ...]
    conclusion: Formula

    @property
    def formula(self) -> Formula:
        return reduce(lambda rest, each: Implies(each, rest), self.premises[::-1], self.conclusion)


def general(fact: Fact) -> Implication:
    """What `fact` says before anything is put into it. In Coq every term has a value."""
    match fact.reason:
        case Citation(_, sequent):
            return Implication(sequent.given, Statement("", "", sequent).conclusion)
        case Appeal():
            sequent = as_sequent(fact.reason)
        case _:
            plain = Fact(fact.reason)
            sequent = Sequent(plain.premises, plain.conclusion)
    return Implication(sequent.given, sequent.statement)


def says_it_has_value(fact: Fact) -> bool:
    """Whether the first conjunct of its conclusion is the conditions for that."""
    reason = fact.reason
    return isinstance(reason, Citation) and bool(Statement("", "", reason.sequent).conditions)


def particular(fact: Fact) -> Implication:
    premises, conclusion = general(fact)
    *given, statement = (reduce(replace, fact.substitutions, f) for f in (*premises, conclusion))
    return Implication(tuple(given), statement)


def fact_proof(script: Script, fact: Fact, cited: Mapping[str, Link]) -> str:
    """A proof of `particular`, in a context that has its variables and indices."""
    printer, stated = script.printer, general(fact)
    names = parameters(All(*stated.premises, stated.conclusion))
    match reason := fact.reason:
        case Citation(claim):
            module, statement, _ = cited[claim]
            script.loads[module] = None
            context = [each.split()[0] for each in statement.context]
            head = " ".join([f"@{module}.holds", *context])
        case Appeal():
            head = appeal_lemma(script, reason)
        case _:
            text = printer(stated.formula)
            head = script.lemma(names, f" : {text}", _kernel_rule(printer, reason)).split()[0]
    values = " ".join(printer(_substituted(each, fact)) for each in names)
    formula = particular(fact).formula
    free = parameters(formula)
    return f"({script.lemma(free, f' : {printer(formula)}', f'exact_no_check ({head} {values}).')})"


def _substituted(name: Parameter, fact: Fact) -> Parameter:
    return reduce(replace, fact.substitutions, name) if isinstance(name, Node) else name


def _kernel_rule(printer: Printer, reason: Congruence | Instance | NonnegativeSum) -> str:
    match reason:
        case Congruence(_, hole, pattern):
            return f"intro K_; exact_no_check (f_equal {printer.function([hole], pattern)} K_)."
        case Instance(_, values):
            return f"intro K_; exact_no_check (K_ {' '.join(map(printer, values))})."
        case NonnegativeSum(over, summand):
            return f"exact_no_check (sum_of_nonnegative {printer.function([over], summand)})."
    assert_never(reason)
