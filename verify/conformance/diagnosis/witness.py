"""A failing case as text for people, in the implementation's own convention."""

from fractions import Fraction
from typing import Any

import numpy as np

from verify.conformance.checks.attempt import Attempt
from verify.conformance.checks.rules import Rule, verdict_text
from verify.conformance.operations import OPERATIONS, Answer, Operation, oriented
from verify.conformance.results import NO_ANSWER, Convention, Witness

_MOST_SHOWN = 150


def witness(rule: Rule, attempt: Attempt, convention: Convention) -> Witness:
    operation, case = OPERATIONS[rule.operation], attempt.case
    calls = rule.calls(case)
    inputs: dict[str, str] = {}
    # Two calls are a pair of models to compare; more are repetitions of one experiment.
    for index, call in enumerate(calls if len(calls) == 2 else calls[:1]):
        for name, value in oriented(operation.arguments, call, convention).items():
            if inputs.get(name) != (text := _text(value)):
                inputs[f"second {name}" if index else name] = text
    if "transition" not in inputs and operation.name not in ("kernel", "empirical_moments"):
        model = case.model.transition
        inputs["from the model"] = _text(model.T if convention == "row" else model)
    expected = rule.expected(case)
    answers = attempt.answers[:2] if len(calls) <= 2 else attempt.answers[:1]
    return Witness(
        states=case.model.n,
        inputs=inputs,
        expected=expected
        if isinstance(expected, str)
        else _answer(operation, expected, convention),
        got="\n".join(_answer(operation, answer, convention) for answer in answers) or NO_ANSWER,
    )


def _answer(operation: Operation, answer: Answer, convention: Convention) -> str:
    values = oriented(operation.results, answer, convention)
    if operation.decides and values["value"].size == 1:
        return verdict_text(values["value"].item())
    if operation.results[0].name == "value":
        return _text(values["value"])
    return "\n".join(
        f"{field.name} = "
        + _text(values[field.name]).replace("\n", "\n   " + " " * len(field.name))
        for field in operation.results
    )


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, dict):
        parameters = (
            f"{k}={' '.join(_text(v).split())}" for k, v in value.items() if k != "family"
        )
        return f"{value['family']}({', '.join(parameters)})"
    array = np.asarray(value)
    if array.ndim > 3:
        return f"an array of shape {list(array.shape)}"
    if array.size == 1 and array.ndim != 1:
        return _number(array.item())
    whole = array.size <= _MOST_SHOWN
    width = max((len(_number(x)) for x in array.flat), default=0) if whole and array.ndim > 1 else 0
    text = np.array2string(
        array,
        88,
        threshold=_MOST_SHOWN,
        separator="  ",
        formatter={"all": lambda x: _number(x).rjust(width)},
    ).replace("\n\n", "\n")
    return text if whole else f"{text} of shape {list(array.shape)}"


def _number(value: Any) -> str:
    if isinstance(value, Fraction) and value.denominator < 10**6:
        return str(value)
    return f"{float(value):.12g}"
