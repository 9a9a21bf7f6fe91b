"""The kernel reports its work to a meter, which can do nothing to a proof but end it by raising."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Literal

# A number of small `steps`, an expression to `walk` or to `expand`, or the work that `z3` counted.
Work = Literal["steps", "walk", "expand", "z3"]
METER: ContextVar[Callable[[Work, Any], None]] = ContextVar("meter", default=lambda *_: None)


def charge(kind: Work, amount: object) -> None:
    """What is charged never depends on what an earlier proof has left in a cache."""
    METER.get()(kind, amount)
