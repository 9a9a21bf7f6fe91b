"""What it takes for a mistake to explain an answer: making the mistake must give that answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from numeric.errors import InputError
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.checks.rules import Rule, Wrong, as_answer, right_answer, shaped
from verify.conformance.operations import Answer, Floats
from verify.conformance.results import Diagnosis


@dataclass(frozen=True)
class Evidence:
    """An implementation's answer to a case, with the rule and the unit by which to judge it."""

    rule: Rule
    case: ConformanceCase
    answer: Answer
    unit: float

    @cached_property
    def is_right(self) -> bool:
        return self._accepts(self.answer)

    def is_reproduced_by(self, prediction: Answer) -> bool:
        """Both are right; or both are wrong, and the answer less the predicted error is right."""
        right = right_answer(self.rule, self.case)
        if (accepted := self._accepts({**right, **prediction})) or self.is_right:
            return accepted and self.is_right
        corrected = dict(self.answer)
        try:
            for name, predicted in prediction.items():
                got = shaped(name, self.answer[name], right[name].shape)
                residual = self._residual(got, predicted)
                # Added to an infinity, any residual would vanish.
                if residual[np.isinf(right[name])].any():
                    return False
                corrected[name] = right[name] + residual
        except Wrong:
            return False
        return self._accepts(corrected)

    def _residual(self, got: Floats, predicted: Floats) -> Floats:
        same = np.isclose(got, predicted, rtol=self.unit, atol=0, equal_nan=True)
        with np.errstate(all="ignore"):
            return np.where(same, 0, got - predicted)

    def _accepts(self, answer: Answer) -> bool:
        return self.rule.accepts(self.case, [answer], self.unit)


@dataclass(frozen=True)
class Mistake:
    diagnosis: Diagnosis
    explains: Callable[[Evidence], bool]


def predicting(
    text: str, predict: Callable[[ConformanceCase], Any], erratum: str | None = None
) -> Mistake:
    """`predict` may leave out results on which the mistake has no effect."""

    def explains(evidence: Evidence) -> bool:
        if isinstance(evidence.rule.expected(evidence.case), str):
            return False
        try:
            prediction = as_answer(predict(evidence.case))
        except (InputError, ZeroDivisionError):
            return False
        return evidence.is_reproduced_by(prediction)

    return Mistake(Diagnosis(text, erratum), explains)
