"""What a command shows while it works, and when it is done."""

import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from verify.system.output_files import reader_may_leave

if TYPE_CHECKING:
    import rich.progress

SLOW_SECONDS = 5


def say(text: str, err: bool = False) -> None:
    """Print a line. A reader that has left costs neither the files nor the exit code."""
    with reader_may_leave(sys.stderr if err else sys.stdout):
        typer.echo(text, err=err)


class Progress:
    """Call it with ``(done, total)``."""

    def __init__(self, bar: "rich.progress.Progress", description: str) -> None:
        self._bar, self._description = bar, description
        self._task = bar.add_task(description, total=None)
        self._due: dict[str, float] = {}

    def __call__(self, done: int, total: int) -> None:
        self._bar.update(self._task, completed=done, total=total)

    def running(self, names: list[str]) -> None:
        """Name what is being worked on: beside the bar or, where there is none, once it is slow."""
        self._bar.update(self._task, description=f"{self._description} {', '.join(names)}")
        now = time.monotonic()
        for name in names if self._bar.disable else ():
            if now > self._due.setdefault(name, now + SLOW_SECONDS):
                self._due[name] = math.inf
                say(f"Still checking {name}", err=True)


@contextmanager
def progress(description: str) -> Iterator[Progress]:
    """It draws a bar if standard error is a terminal."""
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    with rich.progress.Progress(
        console=console, transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        yield Progress(bar, description)
