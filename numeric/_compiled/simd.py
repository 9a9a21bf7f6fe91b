"""Four float64 values in one register, for compiled loops.

The compiler vectorises only long loops, and an HMM has a few states. So the recursions and the
weighted moments of the E-step pad their rows to a multiple of `LANES`, and ask for vector
instructions by name. Use this only where it is 1.5 times as fast as a plain loop.
Lanes add, subtract, multiply and divide with the usual operators, on any processor.
"""

import ctypes
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from numeric._arithmetic.arrays import Array
from numeric._compiled.jit import subroutine

LANES = 4
Labels = Array | tuple[int, ...]
"""A tuple's length is part of its type, so a small chain's loops are compiled unrolled."""

_UNROLLED = 8
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_POSITION = ir.IntType(32)
# Numba's extension interface is untyped.
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_types: Any = types
_models: Any = models
_cgutils: Any = cgutils
_typed: Any = type_callable
_lowered: Any = lower_builtin


class _LanesType(_types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: _models.PrimitiveModel(manager, kind, _VECTOR))


def padded(size: int) -> int:
    """The least multiple of `LANES` that is at least `size`."""
    return -(-size // LANES) * LANES


def padded_labels(labels: Array) -> Labels:
    """The emission of each state, and the first one for the padding."""
    entries = labels.tolist() + [0] * (padded(len(labels)) - len(labels))
    return tuple(entries) if len(entries) <= _UNROLLED else np.array(entries)


def aligned_zeros(rows: int, columns: int) -> Array:
    """A matrix whose lanes never straddle two cache lines, which would halve a loop's speed."""
    flat = np.zeros(rows * columns + LANES)
    start = -ctypes.addressof(ctypes.c_char.from_buffer(flat.data)) // flat.itemsize % LANES
    return flat[start : start + rows * columns].reshape(rows, columns)


@_intrinsic
def load(_: Any, array: Any, row: Any, column: Any) -> Any:
    """``array[row, column : column + LANES]``."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=8)

    return _LANES(array, types.intp, types.intp), code


@_intrinsic
def store(_: Any, array: Any, row: Any, column: Any, value: Any) -> Any:
    """``array[row, column : column + LANES] = value``."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address, entries = _address(context, builder, signature, arguments), arguments[3]
        if isinstance(array.dtype, types.Integer):
            entries = builder.fptosi(entries, _vector_of(context, array))
        builder.store(entries, address, align=array.dtype.bitwidth // 8)

    return types.void(array, types.intp, types.intp, _LANES), code


@_intrinsic
def repeat(_: Any, number: Any) -> Any:
    """One number in every lane."""
    return _LANES(types.float64), lambda _, builder, __, value: _pack(builder, value * LANES)


@_intrinsic
def load_repeated(_: Any, array: Any, row: Any, column: Any) -> Any:
    """``repeat(array[row, column])``, without the cost of allowing for a negative index."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _pack(builder, [builder.load(_item(context, builder, signature, arguments))] * LANES)

    return _LANES(array, types.intp, types.intp), code


@_intrinsic
def _lanes(_: Any, a: Any, b: Any, c: Any, d: Any) -> Any:
    return _LANES(*[types.float64] * LANES), lambda _, builder, __, values: _pack(builder, values)


@subroutine
def gather(table: Array, labels: Labels, state: int, column: np.uintp) -> Any:
    """``table[labels[state : state + LANES], column]``."""
    first = np.uintp(state)
    return _lanes(
        table[np.uintp(labels[first]), column],
        table[np.uintp(labels[first + np.uintp(1)]), column],
        table[np.uintp(labels[first + np.uintp(2)]), column],
        table[np.uintp(labels[first + np.uintp(3)]), column],
    )


@subroutine
def load_within(array: Array, row: int, column: int) -> Any:
    """`load`, with zeros past the end of the row, which has an entry at `column`."""
    room = array.shape[1] - column
    if room >= LANES:
        return load(array, row, column)
    second = array[row, column + 1] if room > 1 else 0.0
    return _lanes(array[row, column], second, array[row, column + 2] if room > 2 else 0.0, 0.0)


@subroutine
def store_within(array: Array, row: int, column: int, value: Any) -> None:
    """`store`, of only those lanes that the row has room for."""
    room = array.shape[1] - column
    if room >= LANES:
        store(array, row, column, value)
    else:
        for lane in range(LANES - 1):
            if lane < room:
                array[row, column + lane] = _lane(value, lane)


@_intrinsic
def _lane(_: Any, value: Any, position: Any) -> Any:
    signature = types.float64(_LANES, types.intp)
    return signature, lambda _, builder, __, arguments: builder.extract_element(*arguments)


@_intrinsic
def where_less(_: Any, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
    """``np.where(left < right, then, otherwise)``."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", *arguments[:2]), *arguments[2:])

    return _LANES(*[_LANES] * 4), code


@_intrinsic
def larger(_: Any, left: Any, right: Any) -> Any:
    """``np.maximum(left, right)``, where there is no NaN."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)

    return _LANES(_LANES, _LANES), code


@_intrinsic
def any_less(_: Any, left: Any, right: Any) -> Any:
    """``np.any(left < right)``."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("<", *arguments), ir.IntType(LANES))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(_LANES, _LANES), code


@_intrinsic
def add_up(_: Any, value: Any) -> Any:
    """The sum of the lanes."""

    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        a, b, c, d = (builder.extract_element(arguments[0], _POSITION(k)) for k in range(LANES))
        return builder.fadd(builder.fadd(a, c), builder.fadd(b, d))

    return types.float64(_LANES), code


def _item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, arguments[0])
    return _cgutils.get_item_pointer(context, builder, kind, array, arguments[1:3])


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer = _vector_of(context, signature.args[0]).as_pointer()
    return builder.bitcast(_item(context, builder, signature, arguments), pointer)


def _vector_of(context: Any, array: Any) -> Any:
    return ir.VectorType(context.get_data_type(array.dtype), LANES)


def _pack(builder: Any, values: Any) -> Any:
    vector = _VECTOR(ir.Undefined)
    for position, value in enumerate(values):
        vector = builder.insert_element(vector, value, _POSITION(position))
    return vector


def _define(operation: Callable[..., Any], instruction: str) -> None:
    _typed(operation)(lambda _: lambda a, b: _LANES if a == b == _LANES else None)
    _lowered(operation, _LanesType, _LanesType)(
        lambda _, builder, __, arguments: getattr(builder, instruction)(*arguments)
    )


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
