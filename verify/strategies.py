"""Hypothesis strategies for ergodic HMMs with exact rational transitions.

Models are built to have the zeros and ties on which the paper's cases turn, which a draw from a
continuous distribution never has. The same seed gives the same models whatever is imported.
"""

from collections.abc import Callable, Collection, Iterable
from numbers import Real
from typing import Any

import numpy as np
from hypothesis import strategies as st

from numeric.errors import InputError
from numeric.model import HMM
from verify.construction.dice import tape_length
from verify.construction.graph import is_ergodic
from verify.construction.models import SHARES, Request, aliased_model, non_aliased_model
from verify.construction.outputs import FAMILIES
from verify.construction.transitions import Support

__all__ = ["aliased_hmms", "non_aliased_hmms"]

Sizes = int | tuple[int, int] | None

DEFAULT_SIZES = (3, 8)
MAX_STATES = 200


def aliased_hmms(
    n: Sizes = None,
    minimal: bool | None = None,
    identifiable: bool | None = None,
    reversible: bool | None = None,
    support: Any = None,
    *,
    shape: str | Iterable[str] | None = None,
    start: str = "stationary",
    family: str = "gaussian",
) -> st.SearchStrategy[HMM]:
    """Ergodic 2A-HMMs whose last two states are aliased. None leaves a property open.

    n: the number of states, or an inclusive (low, high) pair; 3 to 8 by default.
    minimal: whether the model is minimal from the start that it is drawn with.
    identifiable: whether, from the stationary start, it is minimal and Γ_H is one point.
    reversible: whether the chain satisfies detailed balance.
    support: a square matrix that is non-zero exactly where the column-stochastic A is to be.
    shape: one or several of "dense" (A > 0), "sparse" (some zeros), "ties" (equal entries, sums
        and ratios), "zero-out" (δout = 0) and "zero-in" (δin = 0); by default all that can apply.
    start: "stationary", or "any" for other starts, from both cases of Theorem 1.
    family: "gaussian", "poisson" or "categorical". The distinct outputs are independent.

    Raises InputError for keywords that are invalid or that contradict each other.
    """
    flags = {"minimal": minimal, "identifiable": identifiable, "reversible": reversible}
    for name, flag in flags.items():
        if not isinstance(flag, bool | None):
            raise InputError(f"{name} must be True, False or None, not {flag!r}")
    if identifiable and minimal is False:
        raise InputError("identifiable=True contradicts minimal=False")
    sizes = _sizes(n, 3)
    pattern = None if support is None else _support(support)
    if pattern is not None:
        if n is not None and not sizes[0] <= len(pattern) <= sizes[1]:
            raise InputError(f"support has {len(pattern)} states, but n={n}")
        sizes = len(pattern), len(pattern)
    stationary = _one_of("start", start, ("stationary", "any")) == "stationary"
    obstacles = {
        "dense": identifiable and "identifiable=True",
        "zero-out": (minimal and "minimal=True") or (identifiable and "identifiable=True"),
        "zero-in": (identifiable and "identifiable=True")
        or (minimal and stationary and "minimal=True with a stationary start")
        or (minimal and reversible and "minimal=True with reversible=True"),
    }
    if pattern is not None:
        obstacles["sparse" if all(map(all, pattern)) else "dense"] = "this support"
    request = Request(
        sizes,
        _shapes(shape, obstacles),
        minimal,
        identifiable,
        reversible,
        pattern,
        stationary,
        _one_of("family", family, FAMILIES),
    )
    if pattern is not None:
        # Whether a support admits the other keywords shows only when a model is built on it.
        aliased_model(request, b"")
    return _from_bytes(sizes, lambda tape: aliased_model(request, tape))


def non_aliased_hmms(n: Sizes = None, family: str = "gaussian") -> st.SearchStrategy[HMM]:
    """Ergodic stationary HMMs, dense or sparse, whose n outputs are linearly independent."""
    sizes = _sizes(n, 2)
    _one_of("family", family, FAMILIES)
    return _from_bytes(sizes, lambda tape: non_aliased_model(sizes, family, tape))


def _from_bytes(sizes: tuple[int, int], build: Callable[[bytes], HMM]) -> st.SearchStrategy[HMM]:
    length = tape_length(sizes[1])

    # Unlike `map`, a composite makes Hypothesis print the failing model and not its bytes.
    @st.composite
    def hmms(draw: st.DrawFn) -> HMM:
        return build(draw(tapes))

    tapes = st.binary(min_size=length, max_size=length)
    return hmms()


def _sizes(n: Sizes, least: int) -> tuple[int, int]:
    pair = DEFAULT_SIZES if n is None else n if isinstance(n, tuple | list) else (n, n)
    if len(pair) != 2 or not all(isinstance(size, int | np.integer) for size in pair):
        raise InputError(f"n must be an integer or a (low, high) pair of integers, not {n!r}")
    if not least <= pair[0] <= pair[1] <= MAX_STATES:
        raise InputError(f"n must run upwards within {least} to {MAX_STATES}, not {n!r}")
    return int(pair[0]), int(pair[1])


def _one_of(name: str, value: object, options: Collection[str]) -> str:
    if not isinstance(value, str) or value not in options:
        raise InputError(f"{name} must be one of {', '.join(options)}, not {value!r}")
    return value


def _shapes(shape: object, obstacles: dict[str, Any]) -> tuple[str, ...]:
    """The shapes asked for that no other keyword rules out, simplest first."""
    names = shape if isinstance(shape, Iterable) and not isinstance(shape, str) else [shape]
    asked = {_one_of("shape", name, SHARES) for name in (SHARES if shape is None else names)}
    shapes = tuple(name for name in SHARES if name in asked and not obstacles.get(name))
    if not shapes:
        reasons = [f"shape={name!r} contradicts {obstacles[name]}" for name in sorted(asked)]
        raise InputError("; ".join(reasons) or "shape must name at least one shape")
    return shapes


def _support(support: Any) -> Support:
    matrix = np.array(support, dtype=object)
    n = len(matrix) if matrix.ndim == 2 else 0
    if matrix.shape != (n, n) or not 3 <= n <= MAX_STATES:
        raise InputError(f"support must be a square matrix with 3 to {MAX_STATES} rows")
    if not all(isinstance(entry, Real | np.bool_) for entry in matrix.flat):
        raise InputError("support must hold booleans or numbers")
    if not is_ergodic(n, {(i, j) for i, j in np.argwhere(matrix).tolist()}):
        raise InputError("support is not ergodic: it must be strongly connected and aperiodic")
    return tuple(map(tuple, matrix.astype(bool).tolist()))
