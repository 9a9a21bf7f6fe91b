"""Reduces a failing case by asking the implementation about simpler ones, wherever it runs."""

import re
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

import numpy as np

from numeric.model import HMM
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.checks.attempt import Attempt, is_gross
from verify.conformance.checks.rules import Rule
from verify.oracles.exact import Array

_CALLS = 150
_SECONDS = 10.0
# What an attempt costs, in calls. A crash needs a restart, and one hang ends the search.
_COSTS = {"crashed": 20, "timeout": _CALLS}
_DENOMINATORS = (1, 2, 3, 4, 8)


def shrink(
    rule: Rule, failure: Attempt, ask: Callable[[ConformanceCase], Attempt], min_states: int
) -> list[Attempt]:
    """The further attempts that passed, or that failed in the same way and are ever simpler."""
    attempts: list[Attempt] = []
    spent, deadline = _COSTS.get(failure.status, 0), time.monotonic() + _SECONDS
    candidates, manner = _simpler(failure.case), _manner(rule, failure)
    while spent < _CALLS and time.monotonic() < deadline and (case := next(candidates, None)):
        if case.size >= failure.case.size or not rule.admits(case):
            continue
        if rule.fewest_states(case) < min_states:
            continue
        attempt = ask(case)
        spent += _COSTS.get(attempt.status, 1)
        if attempt.verdict == "pass":
            attempts.append(attempt)
        elif _manner(rule, attempt) == manner:
            attempts.append(attempt)
            failure, candidates = attempt, _simpler(case)
    return attempts


def _manner(rule: Rule, attempt: Attempt) -> tuple[str, str, bool]:
    """Another error is another fault, whatever its numbers. So is rounding after a gross error."""
    raised = attempt.message.partition("\n")[0] if attempt.status in ("invalid", "failed") else ""
    return attempt.status, re.sub(r"[^A-Za-z]+", " ", raised)[:60], is_gross(rule, attempt)


def _simpler(case: ConformanceCase) -> Iterator[ConformanceCase]:
    for sequences in _shorter(case.sequences):
        yield replace(case, sequences=sequences)
    for model in _simpler_models(case.model):
        yield replace(case, model=model)
    for denominator in _DENOMINATORS[:2]:
        yield replace(case, point=tuple(x.limit_denominator(denominator) for x in case.point))
    yield replace(case, sequences=tuple(y.round() for y in case.sequences))


def _shorter(sequences: tuple[Array, ...]) -> Iterator[tuple[Array, ...]]:
    for k, y in enumerate(sequences):
        if len(sequences) > 1:
            yield sequences[:k] + sequences[k + 1 :]
        # Past a few observations, trimming one at a time would cost more calls than it is worth.
        for cut in sorted({len(y) // 2, len(y) // 4, 1 if len(y) < 16 else 0}, reverse=True):
            if 0 < cut < len(y):
                for part in y[:-cut], y[cut:]:
                    yield (*sequences[:k], part, *sequences[k + 1 :])


def _simpler_models(model: HMM) -> Iterator[HMM]:
    for state in range(model.n if model.n > 1 else 0):
        yield from _without(model, state)
    for denominator in _DENOMINATORS:
        for state in range(model.n):
            transition = model.transition.copy()
            transition[:, state] = _coarse(transition[:, state], denominator)
            yield HMM(transition, model.emissions, model.given_initial)
        if model.given_initial is not None:
            yield HMM(model.transition, model.emissions, _coarse(model.given_initial, denominator))


def _without(model: HMM, state: int) -> Iterator[HMM]:
    """Skip the visits to `state`, which keeps the chain connected, or send them to another."""
    kept = [k for k in range(model.n) if k != state]
    exits = model.transition[kept, state]
    onward = [exits / exits.sum()] if exits.any() else []
    for shares in *onward, *np.eye(len(kept), dtype=int)[:4].astype(object):
        transition = model.transition[kept][:, kept] + np.outer(
            shares, model.transition[state, kept]
        )
        start = model.given_initial
        initial = None if start is None else start[kept] + shares * start[state]
        yield HMM(transition, [model.emissions[k] for k in kept], initial)


def _coarse(distribution: Array, denominator: int) -> list[Fraction]:
    """A nearby distribution in multiples of 1/denominator, with no new positive entry."""
    bounds = [0, *(round(total * denominator) for total in np.cumsum(distribution))]
    return [Fraction(int(step), denominator) for step in np.diff(bounds)]
