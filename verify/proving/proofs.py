"""The two ways to write the plan of a proof."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from verify.kernel.facts import Fact
from verify.kernel.plan import Proof
from verify.language.operators import Operator
from verify.language.terms import Formula, Node
from verify.proving.catalogue import cite


class HasFact(Protocol):
    @property
    def fact(self) -> Fact: ...


Citable: TypeAlias = Fact | HasFact | str
"""A fact, a claim, or the id of a claim of the paper."""


def prove(
    *using: Citable,
    rewrite: Sequence[Formula | Citable] = (),
    opaque: Sequence[Node] = (),
    sizes: Sequence[int] = (),
) -> Proof:
    """Expand the statement to its normal form, and let z3 settle what does not vanish.

    using: claims and other facts that z3 may use.
    rewrite: equations ``old = new``, or claims that state one, applied to the goal in this order.
        Each must follow from the hypotheses and the facts. This reaches inside sums and products.
    opaque: terms or statements to treat as unknowns; a defined one, whatever its arguments.
    sizes: prove it for these n only, which is graded `bounded`.
    """
    rewrite = [rewrite] if isinstance(rewrite, str) else rewrite
    stated = [_fact(each) for each in rewrite if not isinstance(each, Formula)]
    equations = [each if isinstance(each, Formula) else _fact(each).conclusion for each in rewrite]
    sealed = frozenset(node.name if node.op is Operator.NAMED else node for node in opaque)
    return Proof((*map(_fact, using), *stated), tuple(equations), sealed, sizes=tuple(sizes))


def deduce(*using: Citable) -> Proof:
    """Chain facts by propositional logic alone: formulas match only if they are built alike."""
    return Proof(tuple(map(_fact, using)), propositional=True)


def _fact(source: Citable) -> Fact:
    if isinstance(source, str):
        return cite(source).fact
    return source if isinstance(source, Fact) else source.fact
