"""``ahmm list``."""

import typer

from verify.cli.output import JsonOption, SelectorsArgument, emit_json


def command(selectors: SelectorsArgument = None, json: JsonOption = None) -> None:
    """List the claims, without checking them."""
    from verify.proving.catalogue import select

    claims = select(selectors or [])
    if json:
        fields = ("id", "section", "page", "title", "covers", "uses")
        rows = [{name: getattr(claim, name) for name in fields} for claim in claims]
        emit_json(json, {"schema": 1, "claims": rows})
    if json != "-":
        width = max(len(claim.id) for claim in claims)
        typer.echo("\n".join(f"{c.section:<4} {c.id:<{width}}  {c.title}" for c in claims))
