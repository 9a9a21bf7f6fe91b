"""Names the mistake behind a failure, if one explains every answer that the check saw."""

from collections.abc import Sequence

import numpy as np

from verify.conformance.errata import ERRATA
from verify.conformance.mistakes import MISTAKES
from verify.conformance.operations import OPERATIONS
from verify.conformance.responses import Response
from verify.conformance.results import Diagnosis, Precision
from verify.conformance.rules import Rule
from verify.conformance.trials import Trial, judged

# A verdict of yes or no fits a mistake half of the time by chance.
_LEAST_DECISIONS = 8
_MOST_NUMBERS = 8
_MOST_STEPS = 100


def diagnose(
    rule: Rule, witness: Trial, trials: Sequence[Trial], precision: Precision
) -> Diagnosis | None:
    if witness.diagnosis or not witness.answers or rule.refusal == "right":
        return witness.diagnosis
    others = [t for t in trials if t.answers and t is not witness and t.case.steps <= _MOST_STEPS]
    if not OPERATIONS[rule.operation].decides:
        evidence = [witness, *others[:_MOST_NUMBERS]]
    else:
        evidence = [witness, *others] if len(others) >= _LEAST_DECISIONS else []
    suspects = ERRATA.get(rule.operation, []) + MISTAKES.get(rule.operation, [])
    for mistake in suspects if evidence and rule.shrinks else ():
        if all(mistake.explains(trial.case, trial.answers[0]) for trial in evidence):
            return mistake.diagnosis
    text = _symptom(rule, witness, [witness, *others], precision)
    return Diagnosis(text) if text else None


def _symptom(rule: Rule, witness: Trial, trials: Sequence[Trial], precision: Precision) -> str:
    got = np.concatenate([values.ravel() for values in witness.answers[0].values()])
    if np.isnan(got).any():
        return "NaN comes from 0/0, 0 × log 0 or ∞ − ∞: look for a zero or an underflow."
    if np.isneginf(got).any():
        return "A probability underflows to 0: keep logarithms throughout."
    if not rule.shrinks:
        return ""
    answered = [trial for trial in trials if trial.answers]
    if all(_passes(rule, trial, precision, transposed=True) for trial in answered):
        return "Your result is the transpose of the right one."
    if precision == "float64" and all(_passes(rule, trial, "float32") for trial in answered):
        return (
            "Your result is right to single precision only. If that is what you compute in,"
            ' declare precision = "float32"; if not, look for a floor or an early stop.'
        )
    return ""


def _passes(rule: Rule, trial: Trial, precision: Precision, transposed: bool = False) -> bool:
    responses = [
        Response(
            "ok",
            answer={
                name: values.mT if transposed and values.ndim > 1 else values
                for name, values in answer.items()
            },
        )
        for answer in trial.answers
    ]
    return judged(rule, trial.case, responses, precision).verdict == "pass"
