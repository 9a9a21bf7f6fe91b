"""Examples to and from exact JSON, so that a failure replays from its model and not a seed."""

from typing import Any

from flint import fmpq_mat

from numeric.errors import InputError
from numeric.io.model_file import model_from_dict, model_to_dict
from numeric.validation.numerals import read_numeral
from verify.language.operators import ShapeError
from verify.language.sequent import Sequent
from verify.proving.evaluation.exact import Case, Undefined, Unevaluable, Value
from verify.results.verification import SavedCase

MAX_STATES = 100


def written(value: Value) -> str | list[list[str]]:
    is_table = isinstance(value, fmpq_mat)
    return [list(map(str, row)) for row in value.tolist()] if is_table else str(value)


def save_case(case: Case, sequent: Sequent) -> SavedCase:
    values: dict[str, str | list[list[str]]] = {}
    for variable in sequent.variables:
        try:
            values[variable.name] = written(case.value(variable))
        except (Undefined, Unevaluable):
            continue
    model = model_to_dict(case.model) if case.has_model else None
    return SavedCase(size=case.size, salt=case.salt, model=model, values=values)


def load_case(saved: SavedCase, sequent: Sequent) -> Case:
    model = None if saved.model is None else model_from_dict(saved.model)
    empty = Case(model, size=saved.size, salt=saved.salt)
    if not 3 <= empty.size <= MAX_STATES:
        raise InputError(f"a saved case has 3 to {MAX_STATES} states, not {empty.size}")
    values: dict[Any, Any] = {}
    for variable in sequent.variables:
        name = variable.name
        match saved.values.get(name):
            case None:
                pass
            case str(text):
                values[variable] = read_numeral(text).value
            case rows if len(set(map(len, rows))) == 1 and rows[0]:
                values[variable] = [[read_numeral(text).value for text in row] for row in rows]
            case _:
                raise InputError(f"the saved value of {name} has the wrong shape")
    try:
        return Case(model, values, size=saved.size, salt=saved.salt)
    except ShapeError as error:
        raise InputError(f"a saved value has the wrong shape: {error}") from None
