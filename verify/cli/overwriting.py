"""Keeps a command from writing over what it reads."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from numeric.errors import InputError


def protect_inputs(inputs: Sequence[Path], outputs: Iterable[str | Path | None]) -> None:
    """Refuse an output that is one of the inputs, or that is named twice."""
    seen = set()
    for target in (Path(name) for name in outputs if name and name != "-"):
        if target.is_file() and any(map(target.samefile, inputs)):
            raise InputError(f"writing {target} would overwrite an input")
        if target.resolve() in seen:
            raise InputError(f"{target} is named for two outputs")
        seen.add(target.resolve())
