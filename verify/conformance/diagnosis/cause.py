"""Names the mistake behind a failure, if one explains every answer that the check saw."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from verify.conformance.checks.attempt import Attempt, is_gross
from verify.conformance.checks.rules import UNITS, Rule
from verify.conformance.diagnosis.errata import ERRATA
from verify.conformance.diagnosis.evidence import Evidence, Mistake
from verify.conformance.diagnosis.mistakes import MISTAKES
from verify.conformance.diagnosis.recursions import numerical_mistakes
from verify.conformance.operations import OPERATIONS, Answer
from verify.conformance.results import Diagnosis, Precision

# A verdict of yes or no fits a mistake half of the time by chance.
_LEAST_DECISIONS = 8
_MOST_NUMBERS = 24
_MOST_STEPS = 100
_TRANSPOSED = Diagnosis("Your result is the transpose of the right one.")
_SINGLE = Diagnosis(
    "Your result is the right one in single precision. If that is what you mean to compute in,"
    ' declare precision = "float32".'
)


def diagnose(
    rule: Rule,
    witness: Attempt,
    attempts: Sequence[Attempt],
    controls: Sequence[Attempt],
    precision: Precision,
) -> Diagnosis | None:
    """The mistake must also leave right those `controls`, from other checks, that are right."""
    if witness.diagnosis or not witness.answers or rule.refusal == "right" or not rule.shrinks:
        return witness.diagnosis
    others = [t for t in attempts if t.answers and t is not witness and t.case.steps <= _MOST_STEPS]
    if not OPERATIONS[rule.operation].decides:
        others = others[:_MOST_NUMBERS]
    answered = [witness, *others, *(t for t in controls if t.answers and t.verdict == "pass")]
    if not is_gross(rule, witness) and _in_single_precision(answered):
        return _SINGLE
    if mistake := _listed_mistake(rule, answered, precision):
        return mistake.diagnosis
    flipped = (rule.accepts(t.case, _transposed(t.answers), UNITS[precision]) for t in answered)
    return _TRANSPOSED if all(flipped) else None


def _listed_mistake(rule: Rule, answered: list[Attempt], precision: Precision) -> Mistake | None:
    """The first attempt is the witness."""
    name = rule.operation
    if OPERATIONS[name].decides and len(answered) <= _LEAST_DECISIONS:
        return None
    # A gross error is traced even in an implementation that has not declared single precision.
    unit = UNITS["float32" if is_gross(rule, answered[0]) else precision]
    evidence = [Evidence(rule, t.case, t.answers[0], unit) for t in answered]
    if evidence[0].is_right:
        return None
    listed = *ERRATA.get(name, ()), *MISTAKES.get(name, ())
    suspects = chain(listed, numerical_mistakes(name, precision))
    return next((mistake for mistake in suspects if all(map(mistake.explains, evidence))), None)


def _transposed(answers: Sequence[Answer]) -> list[Answer]:
    return [{k: v.mT if v.ndim > 1 else v for k, v in answer.items()} for answer in answers]


def _in_single_precision(attempts: Sequence[Attempt]) -> bool:
    """A floor or an early stop can be as near, but gives numbers of 53 bits, or round ones."""
    values = [part.ravel() for t in attempts for answer in t.answers for part in answer.values()]
    mantissas = np.frexp(np.concatenate(values))[0]
    single, half = (
        (mantissas == mantissas.astype(kind)).all() for kind in (np.float32, np.float16)
    )
    return bool(single and not half)
