"""Which of the hypotheses and conditions are worth giving to the solver."""

from collections.abc import Sequence
from functools import cache

from verify.evidence.coq.conditions import requirements
from verify.evidence.coq.proofs.knowledge import Known
from verify.kernel.prover import unknowns
from verify.language.builders import All
from verify.language.definedness import conditions
from verify.language.operators import Operator
from verify.language.substitution import Sealed, is_sealed
from verify.language.terms import Formula, Node


def about_unknowns(goal: Formula, among: Sequence[Known], sealed: Sealed) -> list[Known]:
    """Those that have no unknown but the goal's."""
    hidden = frozenset(sealed)
    return [each for each in among if unknowns(each.formula, hidden) <= unknowns(goal, hidden)]


def with_conditions(
    goal: Formula, given: Sequence[Known], among: Sequence[Known], sealed: Sealed
) -> list[Known]:
    """`given`, and what is known of the denominators and roots that the solver will meet."""
    chosen = dict.fromkeys(given)
    while True:
        wanted = _met(All(goal, *(each.formula for each in chosen)), frozenset(sealed))
        more = [k for k in among if k not in chosen and wanted & requirements(k.formula)]
        if not more:
            return [*chosen]
        chosen |= dict.fromkeys(more)


@cache
def _met(node: Node, sealed: frozenset[Node | str]) -> frozenset[Formula]:
    """The requirements of the parts of `node` that are not unknowns."""
    if node.op is Operator.APPLY or is_sealed(node, sealed):
        return frozenset()
    inner = node.args[:1] if node.op is Operator.NAMED else node.args
    inherited = All(*(each for part in inner for each in conditions(part)))
    own = requirements(All(*conditions(node))) - requirements(inherited)
    return own.union(*(_met(part, sealed) for part in inner))
