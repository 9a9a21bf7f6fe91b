"""``ahmm show``."""

from typing import Annotated

import typer

from numeric.errors import InputError
from verify.cli import file_kinds
from verify.cli.checking import check_claims
from verify.cli.options import JsonOption, NoCacheOption
from verify.cli.terminal import say
from verify.system.output_files import OutputFiles


def command(
    claim: Annotated[str, typer.Argument(metavar="ID", help="A claim, such as lemma-8.")],
    json: JsonOption = None,
    export: Annotated[
        str | None,
        typer.Option(
            metavar="FILE.py",
            help="Write its erratum as a script that needs only Python; - is standard output.",
        ),
    ] = None,
    no_cache: NoCacheOption = False,
) -> None:
    """Check one claim and show it in full."""
    from verify.cli.views.verification_text import claim_text

    outputs = OutputFiles([claim])
    if script_file := outputs.reserve(export, file_kinds.ERRATUM_SCRIPT):
        if json:
            raise InputError("--export writes a script and no --json; run the two separately")
        script_file.write(_script(claim))
        if export != "-":
            say(f"Wrote {export}. Run it with Python 3.10 or later; it needs no package.")
        return
    json_file = outputs.reserve(json, file_kinds.VERIFICATION)
    run = check_claims([claim], cached=not no_cache)
    shown = [each for each in run.claims if each.id == claim] or run.claims
    say("\n\n".join("\n".join(claim_text(each, run.findings)) for each in shown), err=json == "-")
    if json_file:
        json_file.write_json(run)
    raise typer.Exit(run.exit_code)


def _script(selector: str) -> str:
    from verify.evidence.export.script import erratum_script
    from verify.proving import catalogue

    chosen = catalogue.select([selector])
    named = [claim for claim in chosen if claim.id == selector]
    first, *others = named or [claim for claim in chosen if claim.erratum] or chosen
    if others and first.erratum:
        ids = ", ".join(claim.id for claim in (first, *others))
        raise InputError(f"--export writes one erratum, and {selector} holds several: {ids}")
    if others:
        raise InputError(f"no claim in {selector} has an erratum, so there is nothing to export")
    return erratum_script(first)
