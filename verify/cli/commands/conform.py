"""``ahmm conform``."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from numeric.errors import InputError
from verify.cli.conformance import KnownOption, OnlyOption, PinOption, RequireOption, Results
from verify.cli.options import JsonOption, JunitOption, SeedOption
from verify.cli.terminal import progress
from verify.conformance.limits import DEFAULT_TIMEOUT, FAILURES


def command(
    implementation: Annotated[
        list[str],
        typer.Argument(metavar="FILE | MODULE | -- COMMAND ...", show_default=False),
    ],
    python: Annotated[
        str | None,
        typer.Option(
            metavar="PATH",
            help="The interpreter, or the environment, that has your library. It needs only NumPy.",
        ),
    ] = None,
    only: OnlyOption = None,
    require: RequireOption = None,
    known_failures: KnownOption = None,
    pin: PinOption = False,
    replay: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Run only this saved case, or this directory of them."),
    ] = None,
    failures: Annotated[
        Path, typer.Option(metavar="DIR", help="Where failing cases are saved.")
    ] = FAILURES,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="The time limit for one small call.")
    ] = DEFAULT_TIMEOUT,
    seed: SeedOption = 0,
    json: JsonOption = None,
    junit: JunitOption = None,
) -> None:
    """Test an implementation, in any language.

    It is a .py, .R or .m file, a Python module, or after -- a command that speaks the protocol.
    `ahmm starter` writes a file to begin from.
    """
    from verify.conformance.case_files import saved_checks
    from verify.conformance.checks.catalogue import selected
    from verify.conformance.policy import Policy
    from verify.conformance.runner import conform
    from verify.conformance.wire.target import Target

    # The parser drops the separator, which alone tells a one-word command from a module.
    is_command = "--" in sys.argv
    if len(implementation) > 1 and not is_command:
        raise InputError("give one file or module, or put -- before a command")
    if not timeout > 0:
        raise InputError("--timeout must be a positive number of seconds")
    if replay and only:
        raise InputError("--replay chooses the checks itself, so drop --only")
    if replay and pin:
        raise InputError("a pin holds a check's own cases, so drop --replay")
    target = Target.of(implementation if is_command else implementation[0], python)
    results = Results([*implementation, *(replay or ())], known_failures, pin, json, junit)
    # Where the default cannot be written, a run still gives its verdict, and says so on a failure.
    if failures != FAILURES and not replay:
        results.outputs.reserve_directory(failures)
    policy = Policy.of(require or (), known_failures, pin)
    checks = saved_checks(replay) if replay else selected(only or ())
    with progress("Checking") as update:
        run = conform(
            target,
            checks,
            policy,
            seed=seed,
            timeout=timeout,
            failures=None if replay else failures,
            progress=update,
        )
    results.finish(run, policy)
