"""The reference of the notation, for the terminal and as a page of the manual."""

import textwrap
from collections.abc import Iterator, Sequence

from verify.proving.notation_reference import Page

_LONGEST_CELL = 110


def notation_text(pages: Sequence[Page]) -> Iterator[str]:
    for page in pages:
        yield f"\n{page.module}\n{page.subject}"
        for name, kind, meaning in page.entries:
            yield textwrap.fill(
                f"  {name:<24} {kind:<14} {meaning}", 100, subsequent_indent=" " * 42
            )


def notation_markdown(pages: Sequence[Page]) -> Iterator[str]:
    yield "# Notation\n"
    yield "The names that [your own claims](writing-claims.md) can import, as given by"
    yield "`ahmm notation --markdown`. `ahmm notation WORD` finds a name, and cuts nothing short."
    for page in pages:
        yield f"\n## `{page.module}`\n\n{page.subject}\n\n| name | kind | meaning |\n|---|---|---|"
        for name, kind, meaning in page.entries:
            short = textwrap.shorten(meaning, _LONGEST_CELL, placeholder=" …").replace("`", "")
            cell = f"`{short}`".replace("|", r"\|") if short else ""
            yield f"| `{name}` | {kind} | {cell} |"
