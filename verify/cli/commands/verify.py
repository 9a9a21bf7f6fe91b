"""``ahmm verify``."""

from typing import Annotated

import typer

from numeric.errors import InputError
from verify.cli import file_kinds
from verify.cli.checking import check_claims
from verify.cli.options import (
    JsonOption,
    JunitOption,
    NoCacheOption,
    SeedOption,
    SelectorsArgument,
    ThoroughOption,
)
from verify.cli.terminal import say
from verify.system.output_files import OutputFiles


def command(
    selectors: SelectorsArgument = None,
    thorough: ThoroughOption = False,
    seed: SeedOption = 0,
    json: JsonOption = None,
    junit: JunitOption = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Worker processes; one for each core by default.")
    ] = None,
    replay: Annotated[
        str | None,
        typer.Option(metavar="JSON", help="Check one claim on this saved counterexample only."),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="Print every claim of the paper, and every finding.")
    ] = False,
    no_cache: NoCacheOption = False,
) -> None:
    """Check the paper's claims, or your own."""
    from verify.cli.views.verification_text import brief_text, run_text
    from verify.proving import catalogue
    from verify.report.junit_suites import verification_junit

    if replay is not None:
        if json or junit:
            raise InputError("--replay checks one example and writes no --json or --junit")
        raise typer.Exit(_replay(selectors or [], replay))
    outputs = OutputFiles(catalogue.files_in(selectors or []))
    json_file = outputs.reserve(json, file_kinds.VERIFICATION)
    junit_file = outputs.reserve(junit, file_kinds.VERIFICATION_JUNIT)
    run = check_claims(
        selectors or [], cached=not no_cache, seed=seed, thorough=thorough, jobs=jobs
    )
    view = run_text if selectors or verbose else brief_text
    say("\n".join(view(run)), err="-" in (json, junit))
    if json_file:
        json_file.write_json(run)
    if junit_file:
        junit_file.write(verification_junit(run))
    raise typer.Exit(run.exit_code)


def _replay(selectors: list[str], text: str) -> int:
    import msgspec

    from verify.proving import runner
    from verify.results.verification import SavedCase

    try:
        saved = msgspec.json.decode(text, type=SavedCase)
    except msgspec.DecodeError as error:
        raise InputError(f"--replay takes the JSON that a failure prints: {error}") from None
    complaint = runner.replay(selectors, saved)
    say(f"FAILED {complaint}" if complaint else "The claim is true on this example.")
    return int(bool(complaint))
