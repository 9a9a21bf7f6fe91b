"""The conditions for a statement to have a value, without those that go without saying."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from verify.language.builders import TRUE, All, Every, ForAll, Implies, Some
from verify.language.definedness import conditions
from verify.language.operators import Operator
from verify.language.terms import Formula, Index, Node, Term, term


class _Condition(NamedTuple):
    """`needed`, under a `path` of guards and of names that are quantified."""

    path: tuple[Node, ...]
    needed: Formula


def essential(parts: Iterable[Formula]) -> tuple[Formula, ...]:
    """Conditions that imply all those of `parts`."""
    kept: list[_Condition] = []
    for each in (c for part in parts for whole in conditions(part) for c in _flat((), whole)):
        if not _is_trivial(each) and not any(_implies(earlier, each) for earlier in kept):
            kept.append(each)
    return tuple(_joined(*each) for each in kept)


@cache
def requirements(condition: Formula) -> frozenset[Formula]:
    """What it asks for, under whatever guards."""
    return frozenset(each.needed for each in _flat((), condition))


def _flat(path: tuple[Node, ...], formula: Formula) -> Iterator[_Condition]:
    if formula.op is Operator.IMPLIES:
        guard, rest = formula.formulas
        yield from _flat((*path, *_conjuncts(guard)), rest)
    elif formula.op in (Operator.EVERY, Operator.FORALL):
        yield from _flat((*path, formula.args[0]), formula.formulas[0])
    elif formula.op is Operator.AND:
        for part in formula.formulas:
            yield from _flat(path, part)
    else:
        yield _Condition(path, formula)


def _conjuncts(guard: Formula) -> list[Formula]:
    if guard.op is not Operator.AND:
        return [guard]
    return [each for part in guard.formulas for each in _conjuncts(part)]


def _is_trivial(condition: _Condition) -> bool:
    """There is a state; or the last guard is the condition, or makes its divisor positive."""
    path, needed = condition
    evident = [needed]
    if needed.op is Operator.NOT:
        (denied,) = needed.formulas
        if denied.op is Operator.EVERY:
            return needed is Some(denied.states[0], TRUE)
        if denied.op is Operator.EQ and denied.terms[1] is term(0):
            evident.append(denied.terms[0] > 0)
    return bool(path) and path[-1] in evident


def _implies(first: _Condition, second: _Condition) -> bool:
    """Whether `first` is `second` with some guards left out."""
    waiting = list(first.path)
    for step in second.path:
        if waiting and waiting[0] is step:
            del waiting[0]
        elif not isinstance(step, Formula):
            return False
    return not waiting and first.needed is second.needed


def _joined(path: tuple[Node, ...], needed: Formula) -> Formula:
    guards: list[Formula] = []
    for step in reversed(path):
        if isinstance(step, Formula):
            guards.insert(0, step)
            continue
        needed, guards = Implies(All(*guards), needed) if guards else needed, []
        if isinstance(step, Index):
            needed = Every(step, needed)
        elif isinstance(step, Term):
            needed = ForAll(step, needed)
    return Implies(All(*guards), needed) if guards else needed
