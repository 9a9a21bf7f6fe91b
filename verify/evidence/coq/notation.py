"""One definition for all the instances of a name: P(i | j) and P(n | n−1) are both `P`.

The search for it need not be trusted, since `instance_of` checks what it finds by substitution.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache

from verify.language.builders import index, variable
from verify.language.operators import Dim, Operator, ShapeError
from verify.language.substitution import names, replace
from verify.language.terms import Index, Node, Term

_CONSTANT = (Operator.NUMBER, Operator.STATE)


class Patterns:
    """The most general forms of the defined names in `roots`."""

    def __init__(self, roots: Iterable[Node]) -> None:
        self._by_name: dict[str, list[Node]] = {}
        named = {node: None for root in roots for node in root.walk() if node.op is Operator.NAMED}
        for node in sorted(named, key=_specific):
            self._by_name.setdefault(node.name, []).append(node)

    def find(self, node: Node) -> tuple[Node, Mapping[Node, Node]]:
        """A named pattern, and the values of its free names that make it `node`."""
        for candidate in (*self._by_name.get(node.name, ()), node):
            pattern = _generalised(candidate)
            if (values := instance_of(pattern, node)) is not None:
                return pattern, values
        return node, {name: name for name in names(node)}


@cache
def instance_of(pattern: Node, node: Node) -> Mapping[Node, Node] | None:
    free, values = names(pattern), dict[Node, Node]()
    pairs, seen = [(pattern, node)], set[tuple[Node, Node]]()
    while pairs:
        part, other = pairs.pop()
        if part in free:
            values.setdefault(part, other)
        elif (part.op, part.data, len(part.args)) != (other.op, other.data, len(other.args)):
            return None
        elif (part, other) not in seen and not names(part).isdisjoint(free):
            seen.add((part, other))
            inner = zip(part.args, other.args, strict=True)
            pairs += [pair for pair in inner if pair[0] not in part.bound]
    fits = all(
        isinstance(new, Index) and new.dim <= old.dim
        for old, new in values.items()
        if isinstance(old, Index)
    )
    with suppress(ShapeError):
        if fits and values.keys() == free and replace(pattern, values) is node:
            return values
    return None


def _specific(node: Node) -> tuple[int, ...]:
    shown = node.args[1:]
    constants = sum(each.op in _CONSTANT for each in shown) + len(shown) - len(set(shown))
    # A state that is shown may stand in the body for itself too, as n−1 does in P(n̄ | n−1).
    uses = sum(each in shown for part in node.body.walk() for each in part.args) if constants else 0
    return constants, uses, _size(node), -len(names(node))


@cache
def _size(node: Node) -> int:
    return 1 + sum(map(_size, node.args))


@cache
def _generalised(node: Node) -> Node:
    """`node` with a parameter for each argument that it shows."""
    for place in range(1, len(node.args)):
        for parameter in _parameters(node, place):
            with suppress(ShapeError):
                if parameter not in names(node):
                    node = replace(node, {node.args[place]: parameter})
                    break
    return node


def _parameters(node: Node, place: int) -> Iterator[Node]:
    shown = node.args[place]
    if isinstance(shown, Index):
        # A function need not have a meaning at more states than it was given.
        if not any(each.op is Operator.APPLY and shown in each.args for each in node.walk()):
            yield from (index(f"k{place}", d) for d in (Dim.STATES, Dim.MERGED) if d >= shown.dim)
    elif isinstance(shown, Term) and shown.op not in (Operator.NUMBER, Operator.VARIABLE):
        yield variable(f"X{place}", "", *shown.shape)
