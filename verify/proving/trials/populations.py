"""Hypothesis draws, shared between claims. Only a failure runs Hypothesis again, to shrink it."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from verify.proving.evaluation.exact import Case

BATCH = 250


@dataclass(frozen=True, eq=False)
class Population:
    """Random models. `strategy` returns the Hypothesis strategy, and `name` describes it."""

    name: str
    strategy: Callable[[], Any]


class _Found(Exception):
    pass


@cache
def batch(population: Population, seed: int, number: int) -> list[Case]:
    cases: list[Case] = []
    _explore(population, seed, number, cases.append)
    return cases


def smallest(
    population: Population, seed: int, number: int, is_bad: Callable[[Case], bool]
) -> Case | None:
    """The simplest bad case that Hypothesis reaches from a batch that holds one."""
    bad: list[Case] = []

    def visit(case: Case) -> None:
        if is_bad(case):
            bad.append(case)
            raise _Found

    with suppress(_Found):
        _explore(population, seed, number, visit)
    return bad[-1] if bad else None


def _explore(population: Population, seed: int, number: int, visit: Callable[[Case], None]) -> None:
    import hypothesis
    from hypothesis import strategies as st

    # Hypothesis mixes constants of imported modules into larger integers, and seeds then differ.
    @hypothesis.seed(f"{population.name}/{seed}/{number}")
    @hypothesis.settings(
        max_examples=BATCH,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(population.strategy(), st.integers(0, 99))
    def each(model: Any, salt: int) -> None:
        visit(Case(model, salt=salt))

    hypothesis.configuration.set_hypothesis_home_dir(_scratch().name)
    try:
        each()
    finally:
        # The user's own tests may run next, and keep their examples in the usual place.
        hypothesis.configuration.set_hypothesis_home_dir(None)


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    """Where Hypothesis keeps its files, which would otherwise land in the user's directory."""
    return tempfile.TemporaryDirectory(prefix="ahmm-")
