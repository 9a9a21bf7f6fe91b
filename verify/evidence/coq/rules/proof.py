"""What it takes to prove an instance of a classical result."""

from collections.abc import Callable
from typing import NamedTuple


class RuleProof(NamedTuple):
    """`script` proves the conclusion with the hand-written `module` loaded.

    Its context holds the variables, the conditions for the instance to have a value, and the
    premises P0_, P1_ …. If it is a function, it is called with the printer and the arguments of
    the rule.
    """

    module: str
    script: str | Callable[..., str]
