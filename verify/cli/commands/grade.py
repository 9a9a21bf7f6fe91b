"""``ahmm grade``."""

from pathlib import Path
from typing import Annotated

import typer

from verify.cli.conformance import KnownOption, PinOption, RequireOption, Results
from verify.cli.options import JsonOption, JunitOption


def command(
    vectors: Annotated[Path, typer.Argument(metavar="DIR", help="What `ahmm vectors` wrote.")],
    answers: Annotated[Path, typer.Argument(metavar="ANSWERS", help="One reply to a line.")],
    require: RequireOption = None,
    known_failures: KnownOption = None,
    pin: PinOption = False,
    json: JsonOption = None,
    junit: JunitOption = None,
) -> None:
    """Mark a file of answers to `ahmm vectors`."""
    from verify.conformance.grading import grade
    from verify.conformance.policy import Policy
    from verify.conformance.vectors import CASES

    results = Results([vectors / CASES, answers], known_failures, pin, json, junit)
    policy = Policy.of(require or (), known_failures, pin)
    results.finish(grade(vectors, answers, policy), policy)
