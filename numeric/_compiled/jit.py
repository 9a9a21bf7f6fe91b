"""Compiling a loop with Numba."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

from numba import njit

Loop = TypeVar("Loop", bound=Callable[..., Any])
Fields = tuple[Any, ...]
"""A named tuple as a plain one, which Numba takes from Python in half the time."""

# A product and a sum may be fused, but nothing is reordered, and infinities keep their meaning.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"contract"}, "nogil": True}
_SOURCES = crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def compiled(loop: Loop) -> Loop:
    """A loop to call from Python. Its machine code is kept on disk where that is possible."""
    return _cached(loop, _OPTIONS)


def compiled_sum(loop: Loop) -> Loop:
    """`compiled`, for a long sum whose terms may be added in any order, so that it vectorises."""
    return _cached(loop, _OPTIONS | {"fastmath": {"contract", "reassoc"}})


def subroutine(loop: Loop) -> Loop:
    """A loop that only compiled loops call. It is cached as part of each caller."""
    return cast(Loop, njit(forceinline=True, **_OPTIONS)(loop))


def _cached(loop: Loop, options: dict[str, Any]) -> Loop:
    # Numba watches only the loop's own file, and files its machine code under this name.
    loop.__qualname__ += f"_{_SOURCES:08x}"
    try:
        return cast(Loop, njit(cache=True, **options)(loop))
    except RuntimeError:
        # Neither the installation nor the home directory can be written to.
        return cast(Loop, njit(**options)(loop))
