"""Mistakes that people make, each as a prediction of the answers that it leads to."""

import copy
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from numeric.emissions import Gaussian
from numeric.errors import InputError
from verify import oracles
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.checks import chain, estimation, likelihood, moments, structure
from verify.conformance.checks.rules import right_answer
from verify.conformance.diagnosis.evidence import Evidence, Mistake, predicting
from verify.conformance.diagnosis.recursions import Recursion
from verify.conformance.operations import Answer, Floats
from verify.conformance.results import Diagnosis
from verify.oracles.decomposition import decomposition


def _misread(text: str, **fields: Callable[[Any], Any]) -> Mistake:
    """The answer is right for a model with other `fields`, which need not make a valid model."""

    def explains(evidence: Evidence) -> bool:
        rule, model = evidence.rule, evidence.case.model
        misread = copy.copy(model)
        misread.given_initial = oracles.initial(model)
        try:
            for name, altered in fields.items():
                setattr(misread, name, altered(model))
            case = replace(evidence.case, model=misread)
            if not rule.admits(case):
                return False
        except InputError:
            return False
        if rule is likelihood.VITERBI:
            # The implementation may break a tie in another way than the oracle.
            return rule.accepts(case, [evidence.answer], evidence.unit)
        return evidence.is_reproduced_by(right_answer(rule, case))

    return Mistake(Diagnosis(text), explains)


def _rooted(model: Any) -> tuple[Any, ...]:
    return tuple(Gaussian(e.mean, e.sd**0.5) if getattr(e, "sd", 0) else e for e in model.emissions)


_MISREADINGS = (
    _misread(
        "You use the transpose of the transition matrix: check your convention.",
        transition=lambda model: model.transition.T,
    ),
    _misread(
        "You take a step too many: initial is the law of the state behind the first output.",
        given_initial=lambda model: model.transition @ oracles.initial(model),
    ),
    _misread(
        "You take two steps too many: initial is the law of the state behind the first output.",
        given_initial=lambda model: model.transition @ model.transition @ oracles.initial(model),
    ),
    _misread(
        "You ignore initial, and start from the stationary distribution.",
        given_initial=oracles.stationary,
    ),
    _misread(
        "You ignore initial, and start from the uniform distribution.",
        given_initial=lambda model: np.full(model.n, Fraction(1, model.n)),
    ),
    _misread("You read sd as a variance.", emissions=_rooted),
)


def _filtered(case: ConformanceCase) -> Any:
    return right_answer(likelihood.FILTERED, case)["value"]


def _smoothed(case: ConformanceCase) -> Any:
    return right_answer(likelihood.POSTERIORS, case)["value"]


def _predicted(case: ConformanceCase) -> Any:
    later = _filtered(case)[:-1] @ case.model.transition.astype(float).T
    return np.vstack([oracles.initial(case.model), later])


def _one_at_a_time(text: str, table: Callable[[ConformanceCase], Any]) -> Mistake:
    """Each state of the path is one that `table` makes likeliest at that time."""

    def explains(evidence: Evidence) -> bool:
        path, rows = evidence.answer["value"].ravel(), table(evidence.case)
        likeliest = rows >= rows.max(axis=1, keepdims=True) * (1 - evidence.unit)
        chosen = path[:, None] == np.arange(rows.shape[1])
        return len(path) == len(rows) and bool((chosen & likeliest).any(axis=1).all())

    return Mistake(Diagnosis(text), explains)


def _best_endings(case: ConformanceCase) -> Any:
    with np.errstate(divide="ignore"):
        return np.exp(Recursion().scores(case))


def _rearranged_path(text: str, restore: Callable[[Floats], Floats]) -> Mistake:
    def explains(seen: Evidence) -> bool:
        path = restore(seen.answer["value"].ravel())
        return seen.rule.accepts(seen.case, [{"value": path}], seen.unit)

    return Mistake(Diagnosis(text), explains)


def _infinity_less_infinity(evidence: Evidence) -> bool:
    """NaN comes exactly when some state is impossible after the first step."""
    step, possible = evidence.case.model.transition > 0, oracles.initial(evidence.case.model) > 0
    later = range(1, min(evidence.case.steps, 2 * evidence.case.model.n))
    if all((possible := step @ possible).all() for _ in later):
        return evidence.is_right
    return bool(np.isnan(evidence.answer["value"]).any())


_LOG_SUM_EXP = Mistake(
    Diagnosis(
        "You get NaN exactly when a state is impossible, as does a log-sum-exp that subtracts a"
        " largest term of −∞."
    ),
    _infinity_less_infinity,
)


def _overflowed_squares(case: ConformanceCase) -> Answer:
    labels, y = case.model.labels, case.observations
    shares = _smoothed(case) @ (labels[:, None] == labels)
    lost = (y.astype(float) ** 2 - y**2) @ shares / shares.sum(axis=0)
    return {"variances": right_answer(estimation.STEP, case)["variances"] - lost}


def _nan_where_unvisited(evidence: Evidence) -> bool:
    unvisited = (_smoothed(evidence.case).sum(axis=0) == 0).tolist()
    if evidence.is_right:
        return not any(unvisited)
    return any(unvisited) and np.isnan(evidence.answer["means"]).ravel().tolist() == unvisited


def _nan_where_pair_is_not_entered(case: ConformanceCase) -> Answer:
    barred = case.model.transition[-2:].sum(axis=0) == 0
    merged = np.append(barred[:-2], barred[-2:].any())
    return {"delta_in": np.where(merged, np.nan, right_answer(chain.DECOMPOSE, case)["delta_in"])}


def _shifted_lags(shift: int) -> Mistake:
    """No right answer holds the lag 0 or 4, so the other two have to show the shift."""

    def explains(evidence: Evidence) -> bool:
        got, right = evidence.answer["pairs"], right_answer(evidence.rule, evidence.case)["pairs"]
        if got.shape != right.shape:
            return False
        predicted, unknown = np.roll(right, shift, axis=0), 0 if shift > 0 else -1
        predicted[unknown] = got[unknown]
        return evidence.is_reproduced_by({"pairs": predicted})

    return Mistake(Diagnosis("Your lags are off by one: pairs holds t = 1, 2, 3."), explains)


def _divided_by_length(case: ConformanceCase) -> Answer:
    right, length = right_answer(moments.EMPIRICAL, case), case.steps
    return {"pairs": right["pairs"] * (1 - np.arange(1, 4) / length)[:, None, None]}


def _nonzero(name: str) -> Callable[[ConformanceCase], bool]:
    return lambda case: any(decomposition(case.model)[name])


def _inverse_point(case: ConformanceCase) -> Any:
    """S(x, y)⁻¹ is S at another point."""
    x, y = case.point
    return oracles.transformed(case.model, (1 - y) / (x - y), -y / (x - y))


MISTAKES: dict[str, list[Mistake]] = {
    "stationary": [
        predicting(
            "You solve for the eigenvector on the wrong side, which is always uniform.",
            lambda case: np.full(case.model.n, 1 / case.model.n),
        ),
        predicting(
            "You normalise the eigenvector to length 1, not to sum 1.",
            lambda case: (pi := right_answer(chain.STATIONARY, case)["value"]) / np.linalg.norm(pi),
        ),
    ],
    "log_likelihood": [
        *_MISREADINGS,
        _LOG_SUM_EXP,
        predicting(
            "You leave out the Gaussian's factor 1/√(2π).",
            lambda case: (
                likelihood.log_likelihood(case) + case.observations.size * np.log(2 * np.pi) / 2
            ),
        ),
    ],
    "total_log_likelihood": [
        predicting(
            "You join the sequences into one; each starts afresh from initial.",
            lambda case: oracles.log_likelihood(case.model, np.concatenate(case.sequences)),
        ),
        *_MISREADINGS,
    ],
    "posteriors": [
        predicting("You return the filtered probabilities, with no backward pass.", _filtered),
        *_MISREADINGS,
        _LOG_SUM_EXP,
    ],
    "filtered": [
        predicting("You return the posteriors, which use later outputs too.", _smoothed),
        predicting("You return the predictions, which leave out the present output.", _predicted),
        *_MISREADINGS,
        _LOG_SUM_EXP,
    ],
    "viterbi": [
        _rearranged_path("You count states from 1; count them from 0.", lambda path: path - 1),
        _rearranged_path("You return the path backwards.", np.flip),
        _one_at_a_time("You take the state of greatest posterior at each time.", _smoothed),
        _one_at_a_time(
            "You take the best score at each time, and never trace back.", _best_endings
        ),
        _one_at_a_time("You take the likeliest filtered state at each time.", _filtered),
        *_MISREADINGS,
    ],
    "baum_welch_step": [
        Mistake(
            Diagnosis("Your means are NaN, or 0/0, exactly for the states that have no data."),
            _nan_where_unvisited,
        ),
        predicting(
            "You square the observations in their own integer type, which overflows.",
            _overflowed_squares,
        ),
    ],
    "decompose": [
        predicting(
            "You get NaN by dividing by P(n̄ | j) in (4), where that is zero.",
            _nan_where_pair_is_not_entered,
        ),
        predicting(
            "You use β = 1/2; by (2) it is the first aliased state's stationary share.",
            lambda case: decomposition(case.model, Fraction(1, 2)),
        ),
        predicting(
            "You use 1 − β for β; by (2) it belongs to the first of the aliased states.",
            lambda case: decomposition(case.model, 1 - decomposition(case.model)["beta"]),
        ),
    ],
    "is_minimal": [
        predicting(
            "You ignore initial. By Theorem 1(i), δin = 0 does no harm when β⁰ ≠ β.",
            lambda case: _nonzero("delta_out")(case) and _nonzero("delta_in")(case),
        ),
        predicting(
            "You test δout alone. By Theorem 1(ii), δin ≠ 0 is needed too when β⁰ = β.",
            _nonzero("delta_out"),
        ),
    ],
    "transform": [predicting("You compute S A S⁻¹; (9) is S⁻¹ A S.", _inverse_point)],
    "is_feasible": [
        predicting(
            "You leave out the condition x > y of (10).",
            lambda case: oracles.transformed(case.model, *case.point).min() >= 0,
        ),
        predicting(
            "You count a zero entry of A_H as negative.",
            lambda case: (
                right_answer(structure.FEASIBLE, case)["value"]
                and oracles.transformed(case.model, *case.point).min() > 0
            ),
        ),
    ],
    "population_moments": [_shifted_lags(1), _shifted_lags(-1)],
    "empirical_moments": [
        _shifted_lags(1),
        _shifted_lags(-1),
        predicting("You divide by T, though there are T − t terms.", _divided_by_length),
    ],
}
