"""``ahmm show``."""

from typing import Annotated

import typer

from verify.cli.output import JsonOption, emit_json


def command(
    claim: Annotated[str, typer.Argument(metavar="ID", help="A claim, such as lemma-8.")],
    json: JsonOption = None,
) -> None:
    """Check one claim and show it in full."""
    from verify.proving import runner
    from verify.report.verification_text import claim_text

    run = runner.run([claim])
    shown = [each for each in run.claims if each.id == claim] or run.claims
    typer.echo("\n\n".join("\n".join(claim_text(each)) for each in shown), err=json == "-")
    if json:
        emit_json(json, run)
    raise typer.Exit(run.exit_code)
