"""A digest of a statement, a plan or a trial, which differs wherever their behaviour could.

Data counts by value. A function counts by its code and all that it names. The project's own code
counts by its source. Anything else has no fingerprint, so a check that uses it is never cached.
"""

import builtins
import dataclasses
import dis
import hashlib
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from fractions import Fraction
from functools import cache, partial, reduce
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq, fmpq_mat

from numeric.io.model_file import model_to_dict
from numeric.model import HMM
from verify.language.terms import Node, Symbol
from verify.proving.cache import sources
from verify.proving.cache.sources import CLAIMS, MACHINERY, is_within
from verify.proving.checks import Trial
from verify.proving.evaluation.exact import Case

_PRINTABLE = {type(None), type(...), bool, int, float, complex, str, bytes, range, Fraction}
_PRINTABLE |= {fmpq, fmpq_mat}
_CACHED_FUNCTION = type(cache(abs))
# What these compute depends on their arguments alone: they read no file, clock or environment.
_PURE_MODULES = ("math", "fractions", "itertools", "_operator", "_functools", "flint")
_PURE_NAMES = {
    "builtins": "abs all any bool dict divmod enumerate filter float frozenset int isinstance iter"
    " len list map max min next object pow range reversed round set sorted str sum tuple zip",
    "functools": "partial",
    "numpy": "abs allclose arange array asarray diag exp eye full identity isclose linspace log"
    " ones outer sqrt sum trace zeros",
    "numpy.linalg": "det eig eigvals inv matrix_power matrix_rank norm solve svd",
}
_READING_FILES = ("numeric.io", "verify.system", "verify.proving.catalogue")
_SIDE_EFFECTS = {"IMPORT_NAME", "STORE_GLOBAL", "DELETE_GLOBAL", "STORE_ATTR", "LOAD_BUILD_CLASS"}


class NoFingerprint(Exception):
    """What this does could change with nothing in it changing."""


class _Print(NamedTuple):
    """Two variables that are made alike are still two. So a digest holds which of its `symbols`
    stands where, by their order of appearance."""

    digest: bytes
    symbols: tuple[Symbol, ...] = ()


class Fingerprints:
    """It remembers what it has seen, so it serves one run."""

    def __init__(self) -> None:
        # The object is kept, so that no other takes its address.
        self._known: dict[int, tuple[object, _Print]] = {}
        self._open: list[int] = []
        self._outermost_revisited = 0

    def of(self, value: object) -> bytes:
        return self._print(value).digest

    def _print(self, value: object) -> _Print:
        if type(value) in _PRINTABLE:
            return _Print(hashlib.sha256(f"{type(value)}{value!r}".encode()).digest())
        if known := self._known.get(id(value)):
            return known[1]
        depth = len(self._open)
        if id(value) in self._open:
            at = self._open.index(id(value))
            self._outermost_revisited = min(self._outermost_revisited, at)
            return _joined("recursion", [self._print(depth - at)])
        self._open.append(id(value))
        earlier, self._outermost_revisited = self._outermost_revisited, depth
        try:
            found = _joined(type(value).__qualname__, map(self._print, self._parts(value)))
            if isinstance(value, Symbol):
                found = _Print(found.digest, (value, *found.symbols))
            # A digest that points back to a caller is whole only as a part of the caller's.
            if self._outermost_revisited >= depth:
                self._known[id(value)] = value, found
            return found
        finally:
            self._open.pop()
            self._outermost_revisited = min(earlier, self._outermost_revisited)

    def _parts(self, value: Any) -> Iterable[object]:
        kind = type(value)
        if isinstance(value, Node):
            return value.op, value.data, *value.args
        if kind in (tuple, list):
            return tuple(value)
        if kind is dict:
            return [part for pair in value.items() for part in pair]
        if kind in (set, frozenset):
            return sorted(value, key=self.of)
        if kind is slice:
            return value.start, value.stop, value.step
        if kind is CodeType:
            return _code(value)
        if kind is np.ndarray or isinstance(value, np.generic):
            return str(value.dtype), value.shape, value.tolist()
        if name := _library_name(value):
            return name
        if kind is FunctionType:
            return _function(value)
        if kind is MethodType:
            return value.__func__, value.__self__
        if kind is partial:
            return value.func, value.args, value.keywords
        if kind is _CACHED_FUNCTION:
            return [value.__wrapped__]
        return kind, *_state(value)


def _joined(kind: str, parts: Iterable[_Print]) -> _Print:
    digest, numbers = hashlib.sha256(f"{kind}:".encode()), dict[Symbol, int]()
    for part in parts:
        places = [numbers.setdefault(each, len(numbers)) for each in part.symbols]
        digest.update(part.digest + repr(places).encode())
    return _Print(digest.digest(), tuple(numbers))


def _state(value: Any) -> Iterable[object]:
    """What an instance was made from, without what it has since worked out and remembered."""
    if isinstance(value, Enum):
        return [value.name]
    if isinstance(value, tuple):
        return value
    if isinstance(value, HMM):
        return [list(map(type, value.emissions)), model_to_dict(value)]
    if type(value) is Case:
        return value.defining_parts
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, Trial):
        return [vars(value)]
    raise NoFingerprint(value)


def _library_name(value: Any) -> tuple[object, ...] | None:
    """For a function or a class that is ours, or is known to be pure, and has a public address."""
    module = "numpy" if type(value) is np.ufunc else getattr(value, "__module__", None)
    name = getattr(value, "__qualname__", None) or getattr(value, "__name__", None)
    if not (callable(value) and isinstance(module, str) and isinstance(name, str)):
        return None
    found = reduce(
        lambda at, part: getattr(at, part, None), name.split("."), sys.modules.get(module)
    )
    if found is not value:
        return None
    if is_within(module, *_PURE_MODULES) or name in _PURE_NAMES.get(module, "").split():
        return module, name
    source = _source(module)
    return None if source is None else (module, name, source)


def _source(module: str) -> bytes | None:
    """What a module of ours depends on, beyond the machinery that every key holds."""
    if is_within(module, *_READING_FILES):
        raise NoFingerprint(module)
    if is_within(module, CLAIMS):
        return sources.with_imports(module)
    return b"" if is_within(module, *MACHINERY) else None


def _function(function: FunctionType) -> Iterator[object]:
    yield from (function.__code__, function.__defaults__, function.__kwdefaults__, vars(function))
    try:
        yield [cell.cell_contents for cell in function.__closure__ or ()]
    except ValueError:
        raise NoFingerprint(function) from None
    module = function.__globals__.get("__name__", "")
    if (source := _source(module)) is not None:
        yield module, source
    else:
        yield from _named(function.__code__, vars(builtins) | function.__globals__)


def _code(code: CodeType) -> Iterable[object]:
    """All but its place, so that a line added above it changes nothing."""
    names = code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars
    arguments = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount
    return code.co_code, code.co_consts, code.co_exceptiontable, code.co_flags, names, arguments


def _named(code: CodeType, namespace: dict[str, Any]) -> Iterator[object]:
    """The globals that `code` reads. Of a module it may only take one attribute after another."""
    steps = (each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG")
    for step in steps:
        if step.opname in _SIDE_EFFECTS:
            raise NoFingerprint(code)
        if step.opname == "LOAD_GLOBAL":
            value = namespace.get(step.argval, NoFingerprint())
            while isinstance(value, ModuleType):
                if (step := next(steps)).opname not in ("LOAD_ATTR", "LOAD_METHOD"):
                    raise NoFingerprint(value)
                value = getattr(value, step.argval, NoFingerprint())
            yield value
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _named(constant, namespace)
