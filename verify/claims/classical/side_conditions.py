"""How a result declares its origin, and what it can demand of the terms that it is given."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec

from verify.claims.notation.laws import Hmm
from verify.kernel.facts import Classical, Rule, RuleOrigin
from verify.language.builders import closed
from verify.language.operators import SCALAR, Dim, Shape
from verify.language.sample import is_random
from verify.language.terms import Node, Term
from verify.proving import classical

P = ParamSpec("P")


class NotCovered(ValueError):
    """A side condition fails, so the result says nothing about these terms."""


class _Origin:
    """A limit speaks of all states at once. So that no premise about one state can stand for that,
    every premise is asked of all values of its free indices."""

    def __init__(self, origin: RuleOrigin) -> None:
        self._origin = origin

    def __call__(self, name: str, source: str) -> Callable[[Callable[P, Rule]], Classical[P]]:
        def declare(rule: Callable[P, Rule]) -> Classical[P]:
            @wraps(rule)
            def at_every_state(*args: P.args, **kwargs: P.kwargs) -> Rule:
                premises, conclusion = rule(*args, **kwargs)
                return [closed(each) for each in premises], conclusion

            return classical(name, source, self._origin)(at_every_state)

        return declare


textbook = _Origin("textbook")
"""A theorem as its source states it, or an instance of one."""
definition = _Origin("definition")
"""It only unfolds what a notion means."""
argument = _Origin("argument")
"""Reasoning of ours, which the Coq library proves. Its source is what it starts from."""


def demand(condition: bool, what: str) -> None:
    if not condition:
        raise NotCovered(what)


def constant(*terms: Node) -> None:
    for each in terms:
        demand(not is_random(each), f"{each!r} must be a constant, and not depend on the sample")


def shaped(shape: Shape, *terms: Term) -> None:
    size = " × ".join(("1", "n−2", "n−1", "n", "any")[dim] for dim in shape)
    for each in terms:
        demand(isinstance(each, Term) and each.shape == shape, f"{each!r} must be {size}")


def scalar_constant(*terms: Term) -> None:
    shaped(SCALAR, *terms)
    constant(*terms)


def columns(first: Term, *others: Term) -> None:
    """Vectors of one length."""
    demand(first.shape != SCALAR, f"{first!r} must be a vector")
    shaped((first.shape[0], Dim.ONE), first, *others)


def free_of(bound: Iterable[Term], *terms: Node) -> None:
    """The result quantifies over `bound`, and would capture them."""
    for name in bound:
        for each in terms:
            demand(name not in each.variables, f"{each!r} must not mention {name.name}")


def a_model(model: Hmm, states: Dim) -> Hmm:
    """Three parts of the right shapes, which are the same whichever state is spoken of."""
    transition, outputs, start = model
    shaped((states, states), transition)
    shaped((states, Dim.ONE), outputs, start)
    demand(
        not (transition.indices or outputs.indices or start.indices), "a model must have no index"
    )
    return Hmm(transition, outputs, start)
