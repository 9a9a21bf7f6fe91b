"""Small changes to a claim, chosen without looking at whether they can be refuted.

A part that the statement assumes or denies is only made weaker. Any other change there tends to
make it false everywhere, and the mutant then says nothing.
"""

from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from verify.evidence.results import Kind
from verify.proving.definedness import conditions
from verify.proving.language import Every
from verify.proving.rewriting import names
from verify.proving.sequent import Sequent
from verify.proving.terms import (
    RELATIONS,
    SCALAR,
    Formula,
    Index,
    Node,
    ShapeError,
    Symbol,
    n,
    term,
)

_REVERSED = {"le": "ge", "lt": "gt", "ge": "le", "gt": "lt"}
# For a part that is asserted (1) or assumed (−1), the change that makes the claim say more.
_TIGHTER = {1: {"le": "lt", "ge": "gt"}, -1: {"lt": "le", "gt": "ge", "eq": "le"}}
_OPPOSING = {
    *((op, 0) for op in ("not", "implies", "neg", "le", "lt")),
    *((op, 1) for op in ("sub", "div", "ge", "gt")),
}
_CONDITIONS = {("when", 0), ("min", 2), ("max", 2)}


@dataclass(frozen=True)
class Mutant:
    """`sequent` is the claim with `before` changed to `after`, or with that hypothesis dropped."""

    kind: Kind
    sequent: Sequent
    before: Node
    after: Node | None = None
    within: Node | None = None


class _Site(NamedTuple):
    """A node of the statement: argument number `place` of the node at `parent`."""

    node: Node
    polarity: int
    parent: Any = None
    place: int = 0
    within: Node | None = None


def dropped_hypotheses(sequent: Sequent) -> list[Mutant]:
    return [
        Mutant("hypothesis", without(sequent, {hypothesis}), hypothesis)
        for hypothesis in dict.fromkeys(sequent.given)
    ]


def without(sequent: Sequent, dropped: Collection[Formula]) -> Sequent:
    return Sequent(tuple(each for each in sequent.given if each not in dropped), sequent.statement)


def where_defined(sequent: Sequent) -> Sequent:
    """`sequent`, said only of the values at which all its parts have a value."""
    given = [part for each in sequent.given for part in (*_needed(each), each)]
    return Sequent(tuple(dict.fromkeys([*given, *_needed(sequent.statement)])), sequent.statement)


def _needed(formula: Formula, bound: frozenset[Node] = frozenset()) -> list[Formula]:
    """The conditions for a value, but none that quantifies over reals: no example meets those."""
    found = conditions(formula)
    quantified = any(node.op == "forall" for each in found for node in each.walk())
    if not quantified and all(bound.isdisjoint(names(each)) for each in found):
        return list(found)
    parts = [part for part in formula.args if isinstance(part, Formula)]
    inner = [each for part in parts for each in _needed(part, bound.union(formula.bound))]
    return inner if parts else [each for each in found if bound.isdisjoint(names(each))]


def changed_statements(
    sequent: Sequent, random: Random, closed: Collection[Symbol] = ()
) -> dict[Kind, Iterator[Mutant]]:
    """The mutants of each kind in random order, those outside definitions first.

    The arguments of the functions and predicates in `closed` are left alone.
    """
    sites = list(_sites(sequent.statement, closed))
    random.shuffle(sites)
    sites.sort(key=lambda site: site.within is not None)
    return {kind: _mutants(sequent, kind, sites) for kind in _CHANGES}


def _mutants(sequent: Sequent, kind: Kind, sites: list[_Site]) -> Iterator[Mutant]:
    seen = {sequent.statement}
    for site in sites:
        for after in _fitting(_CHANGES[kind](site.node, site.polarity), site.node):
            with suppress(ShapeError):
                if (statement := _rebuilt(site, after)) not in seen:
                    seen.add(statement)
                    changed = Sequent(sequent.given, statement)
                    yield Mutant(kind, changed, *_in_context(site, after), site.within)


def _in_context(site: _Site, after: Node) -> tuple[Node, Node]:
    """A bare number or index does not say where it stands, so its parent is shown."""
    if site.node.args or site.parent is None:
        return site.node, after
    return site.parent.node, _with_argument(site, after)


def _fitting(changes: Iterator[Node], old: Node) -> Iterator[Node]:
    with suppress(ShapeError):
        yield from (new for new in changes if new.shape == old.shape)


def _with_argument(site: _Site, new: Node) -> Any:
    args = site.parent.node.args
    return site.parent.node.with_args([*args[: site.place], new, *args[site.place + 1 :]])


def _rebuilt(site: _Site, new: Any) -> Any:
    return new if site.parent is None else _rebuilt(site.parent, _with_argument(site, new))


def _sites(statement: Formula, closed: Collection[Symbol]) -> Iterator[_Site]:
    """Each distinct part once, at its shallowest place; each number and index at every place."""
    queue, seen = deque([_Site(statement, 1)]), set()
    while queue:
        site = queue.popleft()
        node = site.node
        if node.args and (node, site.polarity) in seen:
            continue
        seen.add((node, site.polarity))
        yield site
        if node.op == "apply" and node.data in closed:
            continue
        if site.polarity < 0 and isinstance(node, Formula) and node.op in ("apply", *RELATIONS):
            continue
        places = [0] if node.op == "named" else range(len(node.bound), len(node.args))
        within = node if node.op == "named" else site.within
        queue.extend(
            _Site(node.args[k], site.polarity * _polarity(node.op, k), site, k, within)
            for k in places
        )


def _polarity(op: str, place: int) -> int:
    """1 if a statement says less as this argument grows or gets truer, −1 if more, else 0.

    Factors and denominators are taken to be positive; a wrong guess only gives a true mutant.
    """
    if (op, place) in _OPPOSING:
        return -1
    return int(op not in ("eq", "iff", "apply", "same") and (op, place) not in _CONDITIONS)


def _signs(node: Node, polarity: int) -> Iterator[Node]:
    match node.op:
        case "add" | "sub":
            yield node.make("sub" if node.op == "add" else "add", *node.args)
        case "neg":
            yield node.args[0]
        case "eq" | "le" | "lt" | "ge" | "gt" if polarity >= 0 and term(0) not in set(node.args):
            yield node.with_args([node.args[0], -node.args[1]])


def _indices(node: Node, _: int) -> Iterator[Node]:
    if isinstance(node, Index):
        yield n if node is n - 1 else n - 1
    elif node.op == "transpose" and node.shape != SCALAR:
        yield node.args[0]
    elif node.op == "entry" and len(node.args) == 3:
        yield node.with_args([node.args[0], node.args[2], node.args[1]])


def _inequalities(node: Node, polarity: int) -> Iterator[Node]:
    for changes in _TIGHTER.get(polarity, {}), _REVERSED if polarity >= 0 else {}:
        if node.op in changes:
            yield node.make(changes[node.op], *node.args)
    if node.op in ("min", "max"):
        yield node.make("max" if node.op == "min" else "min", *node.args)


def _constants(node: Node, polarity: int) -> Iterator[Node]:
    if node.op == "number":
        yield term(node.data - (polarity or (1 if node.data < 0 else -1)))
    elif node.op == "pow":
        yield node.args[0] ** (node.data + 1)


def _logic(node: Node, polarity: int) -> Iterator[Node]:
    match node.op:
        case "not" if node.args[0].op == "every" and polarity > 0:
            over, body = node.args[0].args
            yield Every(over, ~body)
        case "not" if polarity >= 0:
            yield node.args[0]
        case "apply" if isinstance(node, Formula) and polarity >= 0:
            yield ~node
        case "or" if node.args and polarity >= 0:
            yield node.make("and", *node.args)
        case "and" if node.args and polarity <= 0:
            yield node.make("or", *node.args)
        case "implies" if polarity >= 0:
            yield node.args[1]
        case "iff" if polarity >= 0:
            yield node.with_args([node.args[0], ~node.args[1]])


_CHANGES: dict[Kind, Any] = {
    "sign": _signs,
    "index": _indices,
    "inequality": _inequalities,
    "constant": _constants,
    "logic": _logic,
}
