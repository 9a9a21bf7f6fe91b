"""The operations that an implementation may offer: one table for every way in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.conformance.results import Convention

Floats: TypeAlias = NDArray[np.float64]
Arguments: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = Mapping[str, Floats]

SCALAR_FAMILIES = ("gaussian", "poisson", "categorical")
FAMILIES = (*SCALAR_FAMILIES, "vector-gaussian")


@dataclass(frozen=True)
class Field:
    """An argument or a result. An `oriented` one is a transition matrix, so has a convention."""

    name: str
    shape: str = ""
    dtype: str = "float"
    oriented: bool = False

    @property
    def type(self) -> str:
        return f"{self.dtype}[{self.shape}]" if self.shape else self.dtype


@dataclass(frozen=True)
class Operation:
    """`patience` multiplies the time limit, for operations that work through a long trace."""

    name: str
    arguments: tuple[Field, ...]
    results: tuple[Field, ...]
    summary: str
    refuses: str = ""
    patience: int = 1

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(field.name for field in self.arguments)})"

    @property
    def decides(self) -> bool:
        return self.results[0].dtype == "bool"

    @property
    def returns(self) -> str:
        if len(self.results) == 1:
            return self.results[0].type
        return ", ".join(f"{field.name}: {field.type}" for field in self.results)


def oriented(fields: tuple[Field, ...], values: Arguments, convention: Convention) -> Arguments:
    """Convert between the paper's column convention and `convention`, in either direction."""
    flipped = {field.name for field in fields if field.oriented and convention == "row"}
    return {name: value.T if name in flipped else value for name, value in values.items()}


_TRANSITION = Field("transition", "n, n", oriented=True)
_MERGED = Field("merged", "m, m", oriented=True)
_INITIAL = Field("initial", "n")
_EMISSIONS = Field("emissions", "n", "dict")
_DISTINCT = Field("emissions", "m", "dict")
_WEIGHTS = Field("weights", "m")
_OBSERVATIONS = Field("observations", "T", "output")
_MODEL = (_TRANSITION, _INITIAL, _EMISSIONS)
_POINT = (_TRANSITION, Field("x"), Field("y"))
_TRACE = (_DISTINCT, _WEIGHTS, _OBSERVATIONS)
_MOMENTS = (Field("pairs", "3, m, m"), Field("triples", "m, m, m"))
_NUMBER = (Field("value"),)
_DECISION = (Field("value", dtype="bool"),)
_MATRIX = (Field("value", "n, n", oriented=True),)

_BAD_MATRIX = "a malformed matrix"
_BAD_DATA = "a malformed matrix, a NaN observation"

OPERATIONS = {
    operation.name: operation
    for operation in (
        Operation(
            "stationary",
            (_TRANSITION,),
            (Field("value", "n"),),
            "The stationary distribution.",
            "a malformed matrix, a chain with several stationary distributions",
        ),
        Operation(
            "log_likelihood",
            (*_MODEL, _OBSERVATIONS),
            _NUMBER,
            "The logarithm of (34) for one sequence; -inf if the sequence is impossible.",
            _BAD_DATA,
        ),
        Operation(
            "total_log_likelihood",
            (*_MODEL, Field("sequences", dtype="list of output[T]")),
            _NUMBER,
            "The log-likelihood of independent sequences, each of which starts from initial.",
            _BAD_MATRIX,
        ),
        Operation(
            "posteriors",
            (*_MODEL, _OBSERVATIONS),
            (Field("value", "T, n"),),
            "The probability of each state at each time, given the whole sequence.",
            _BAD_DATA,
        ),
        Operation(
            "filtered",
            (*_MODEL, _OBSERVATIONS),
            (Field("value", "T, n"),),
            "The probability of each state at each time, given the outputs up to that time.",
            _BAD_DATA,
        ),
        Operation(
            "viterbi",
            (*_MODEL, _OBSERVATIONS),
            (Field("value", "T", "int"),),
            "A most probable path of states, counted from 0; any such path is right.",
            _BAD_DATA,
        ),
        Operation(
            "baum_welch_step",
            (*_MODEL, _OBSERVATIONS),
            (_TRANSITION, _INITIAL, Field("means", "n"), Field("variances", "n")),
            "One EM update of a Gaussian model, with no prior; equal outputs stay tied.",
            "a malformed matrix, a NaN observation; it may refuse a state without data or spread",
        ),
        Operation(
            "sample",
            (*_MODEL, Field("length", dtype="int"), Field("seed", dtype="int")),
            (Field("value", "length", "output"),),
            "The outputs of one run; the same seed gives the same run.",
            _BAD_MATRIX,
            patience=2,
        ),
        Operation(
            "decompose",
            (_TRANSITION,),
            (
                Field("beta"),
                _MERGED,
                Field("delta_out", "m"),
                Field("delta_in", "m"),
                Field("kappa"),
            ),
            "The parts of Lemma 1, by (2), (3) and (5)-(7).",
            _BAD_MATRIX,
        ),
        Operation(
            "is_minimal",
            (_TRANSITION, _INITIAL),
            _DECISION,
            "Whether no model with fewer states is equivalent (Theorem 1).",
            _BAD_MATRIX,
        ),
        Operation(
            "transform",
            _POINT,
            _MATRIX,
            "A_H of (9) at (tau_{n-1}, tau_n) = (x, y), negative entries included.",
            "a malformed matrix, x = y",
        ),
        Operation(
            "is_feasible",
            _POINT,
            _DECISION,
            "Whether (x, y) lies in the feasible region (10).",
            _BAD_MATRIX,
        ),
        Operation(
            "is_identifiable",
            (_TRANSITION,),
            _DECISION,
            "Whether the stationary model is minimal and (1, 0) is its only feasible point.",
            _BAD_MATRIX,
        ),
        Operation(
            "kernel",
            (_DISTINCT,),
            (Field("value", "m, m"),),
            "The kernel matrix (1) of the distinct outputs.",
        ),
        Operation(
            "population_moments",
            (_TRANSITION, _EMISSIONS),
            _MOMENTS,
            "The raw moments (14) and (15); the later time takes the row index.",
            _BAD_MATRIX,
        ),
        Operation(
            "empirical_moments",
            (_DISTINCT, _OBSERVATIONS),
            _MOMENTS,
            "The averages that estimate (14) and (15), over T - t and T - 2 terms.",
            "a NaN observation",
        ),
        Operation(
            "residuals",
            (Field("kernel", "m, m"), _WEIGHTS, *_MOMENTS),
            (Field("R2", "m, m"), Field("R3", "m, m"), Field("F", "m, m, m"), Field("sigma")),
            "(18)-(20) from raw moments, and the largest singular value of R2.",
        ),
        Operation(
            "recover",
            (_MERGED, Field("R2", "m, m"), Field("kappa")),
            _MATRIX,
            "A transition matrix with these exact parts, by (33) and the search (63).",
            patience=2,
        ),
        Operation(
            "detect_aliasing",
            _TRACE,
            _DECISION,
            "Whether two states share an output, by (28) or by any other test.",
            patience=8,
        ),
        Operation(
            "aliased_component",
            _TRACE,
            (Field("value", dtype="int"),),
            "The index, counted from 0, of the output that two states share (30).",
            patience=8,
        ),
        Operation(
            "learn",
            _TRACE,
            (_TRANSITION, Field("components", "n", "int")),
            "A model of the trace; state i emits emissions[components[i]], counted from 0.",
            patience=8,
        ),
    )
}
