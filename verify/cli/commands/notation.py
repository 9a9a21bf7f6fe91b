"""``ahmm notation``."""

from typing import Annotated

import typer

from numeric.errors import InputError
from verify.cli.terminal import say


def command(
    word: Annotated[
        str, typer.Argument(metavar="[WORD]", help="Only entries that have it, such as kappa or κ.")
    ] = "",
    markdown: Annotated[bool, typer.Option("--markdown", help="As tables in Markdown.")] = False,
) -> None:
    """List the paper's symbols, under the names that your own claims import."""
    from verify.cli.views.notation_text import notation_markdown, notation_text
    from verify.proving.notation_reference import pages

    found = []
    for page in pages():
        entries = [e for e in page.entries if word.lower() in f"{e.name}\n{e.meaning}".lower()]
        found += [page._replace(entries=entries)] * bool(entries)
    if not found:
        raise InputError(f"nothing in the notation has {word!r}; `ahmm notation` lists it all")
    say("\n".join((notation_markdown if markdown else notation_text)(found)).strip())
