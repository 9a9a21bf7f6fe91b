"""The rule that stands in for one that a statement assumes."""

from collections.abc import Mapping, Sequence

from verify.evidence.coq.printer import Printer
from verify.evidence.coq.rules.proof import RuleProof
from verify.kernel.facts import Classical, Rule
from verify.language.terms import Formula, Index
from verify.proving import classical


@classical("modus ponens", "logic")
def by_hypothesis(
    hypothesis: Formula, states: Sequence[Index], premises: Sequence[Formula], conclusion: Formula
) -> Rule:
    """`hypothesis` says that at all `states` the `premises` imply the `conclusion`."""
    return [hypothesis, *premises], conclusion


def _applied(
    printer: Printer, _: Formula, states: Sequence[Index], premises: Sequence[Formula], __: Formula
) -> str:
    given = [*map(printer, states), *(f"P{k + 1}_" for k in range(len(premises)))]
    return f"exact (P0_ {' '.join(given)})."


PROOFS: Mapping[Classical[...], RuleProof] = {by_hypothesis: RuleProof("Sums", _applied)}
