"""The outcome of ``ahmm certify`` for the terminal."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from verify.results.certification import Certification

_NUMBERED = re.compile(r"(lemma|theorem|algorithm)-\d+(-verdict|-up-to-swap)?")
_INSTALLING = "Install it with `apt install coq`, or see https://coq.inria.fr/download"


def certification_text(result: Certification, folder: Path, every: bool) -> Iterator[str]:
    """Unless `every` claim is wanted, the numbered results and whatever is uncertified."""
    if result.coq is None:
        yield f"Wrote the Coq project {folder}, but coqc was not found, so nothing is certified."
        yield f"{_INSTALLING}. Then run this again, or `make` in that folder."
        return
    shown = [
        each
        for each in result.claims
        if every or _NUMBERED.fullmatch(each.id) or each.reason or each.example_reason
    ]
    width = max((len(each.id) for each in shown), default=0)
    yield from (f"{each.id:{width}}  {each.in_words}" for each in shown)
    yield ""
    yield from (f"Assumed: {name}. {words}".strip() for name, words in result.hypotheses.items())
    counts = Counter(each.outcome for each in result.claims)
    totals = ", ".join(f"{counts[k]} {k}" for k in ("certified", "conditional", "uncertified"))
    yield f"Coq {result.coq}: {totals}, in {result.seconds:,.0f} s."
    for what, tried in (
        ("Printed forms refuted", [each.refuted for each in result.claims]),
        ("Models of the hypotheses", [each.satisfiable for each in result.claims]),
    ):
        if total := len(tried) - tried.count(None):
            yield f"{what}: {tried.count(True)} of {total}."
    yield f"To believe it, read {folder / 'Statements.v'} and run `make` there."
