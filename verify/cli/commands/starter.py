"""``ahmm starter``."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from verify.cli.terminal import say


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE.py | FILE.R | FILE.m", show_default=False)],
) -> None:
    """Write a starter adapter for `ahmm conform`, in Python, R or Octave."""
    from verify.conformance.starters import write_starter

    write_starter(file)
    say(f"Wrote {file}. Put your code in it, then run: ahmm conform {shlex.quote(str(file))}")
