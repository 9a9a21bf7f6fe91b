"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

COQ_PROJECT = Path("ahmm-coq")

JsonOption = Annotated[
    str | None,
    typer.Option("--json", metavar="FILE", help="Write the result as JSON; - is standard output."),
]
JunitOption = Annotated[
    str | None, typer.Option("--junit", metavar="FILE", help="Write the result as JUnit XML.")
]
NoCacheOption = Annotated[
    bool, typer.Option("--no-cache", help="Run every check, also those that passed before.")
]
SeedOption = Annotated[int, typer.Option(min=0, help="The same seed gives the same results.")]
ThoroughOption = Annotated[
    bool, typer.Option("--thorough", help="Ten times the examples, and Figure 3.")
]
SelectorsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[ID|SECTION|GLOB|FILE.py]...", help="Which claims; all of the paper's by default."
    ),
]
