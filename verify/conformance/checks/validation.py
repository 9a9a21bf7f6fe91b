"""Whether malformed input is refused. An implementation need not offer this."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

import numpy as np

from verify.conformance.cases.case import ConformanceCase, Defect
from verify.conformance.cases.hypotheses import ergodic
from verify.conformance.cases.worked_models import SECTION_6, SECTION_6_ROWS, seeing
from verify.conformance.checks.rules import Check, Rule, arguments
from verify.conformance.operations import OPERATIONS, Arguments, Operation
from verify.conformance.results import VALIDATION
from verify.strategies.written_models import exact, model, normals

_VALID = replace(seeing(SECTION_6, [3, 6, 0, 0, 3]), point=tuple(exact("1 0")), length=5)
_UNTIED = model(SECTION_6_ROWS, normals(3, 6, 0, 1))
_DEFECTS: dict[str, dict[Defect, str]] = {
    "a malformed matrix": {
        "wrong-sum": "probabilities that sum to 3/2",
        "negative-entry": "a negative probability",
        "nan-entry": "a NaN in the matrix",
    },
    "a NaN observation": {"nan-observation": "a NaN observation"},
    "x = y": {"equal-point": "x = y"},
}
_DESCRIPTIONS = {name: text for kind in _DEFECTS.values() for name, text in kind.items()}


def _calls(operation: str, case: ConformanceCase) -> Sequence[Arguments]:
    transition, observations = case.model.transition.copy(), case.observations.copy()
    match case.defect:
        case "wrong-sum":
            transition[0, 0] += Fraction(1, 2)
        case "negative-entry":
            transition[:2, 0] += -1, 1
        case "nan-entry":
            transition[0, 0] = np.nan
        case "nan-observation":
            observations[0] = np.nan
    y = case.point[0 if case.defect == "equal-point" else 1]
    given = {"transition": transition, "observations": observations, "y": y, "seed": case.seed}
    return [arguments(operation, case, **given)]


def _check(operation: Operation) -> Check:
    rule = Rule(
        operation.name,
        partial(_calls, operation.name),
        lambda case: f"a refusal of {_DESCRIPTIONS[case.defect]}",
        lambda case, answers, unit: None,
        lambda case: bool(case.defect) and ergodic(case),
        refusal="right",
        shrinks=False,
    )
    defects = [
        name for kind, names in _DEFECTS.items() if kind in operation.refuses for name in names
    ]
    # A library that cannot tie outputs declines to re-estimate an aliased model at all.
    valid = replace(_VALID, model=_UNTIED) if operation.name == "baum_welch_step" else _VALID
    return Check(
        operation.name,
        rule,
        "an answer to malformed input",
        [replace(valid, defect=defect) for defect in defects],
        family="gaussian" if any(f.name == "emissions" for f in operation.arguments) else None,
        group=VALIDATION,
    )


CHECKS = tuple(_check(operation) for operation in OPERATIONS.values() if operation.refuses)
