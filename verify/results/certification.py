"""What Coq confirmed about each claim."""

import hashlib
from collections.abc import Iterable
from typing import Literal

import msgspec

from verify.results.verification import ClaimResult

Standing = Literal["certified", "conditional", "uncertified"]


def fingerprint(printed: Iterable[str], corrected: Iterable[str], where: Iterable[str]) -> str:
    """Of the LaTeX that shows a claim: each form's hypotheses and conclusion, and the notation."""
    shown = msgspec.json.encode([[*printed], [*corrected], [*where]])
    return hashlib.sha256(shown).hexdigest()[:16]


class Certificate(msgspec.Struct, kw_only=True):
    """`name` is that of the claim in Statements.v. It `assumes` the rules whose instances are
    hypotheses there.

    reason: why it is uncertified.
    expected: it has a proof for every n, is a user's, or was asked for by its id, so that being
        uncertified fails the run.
    refuted: whether Coq proved the negation of its printed form, where that was tried.
    satisfiable: whether Coq proved that its hypotheses have a model, where that was tried.
    example_reason: why either of those failed.
    """

    id: str
    name: str
    outcome: Standing
    assumes: list[str] = []
    reason: str = ""
    expected: bool = True
    refuted: bool | None = None
    satisfiable: bool | None = None
    example_reason: str = ""
    fingerprint: str

    @property
    def falls_short(self) -> bool:
        missing = self.expected and self.outcome == "uncertified"
        return missing or False in (self.refuted, self.satisfiable)

    @property
    def in_words(self) -> str:
        """As the terminal and the report both say it."""
        assumed = f" on {', '.join(self.assumes)}" * bool(self.assumes)
        standing = f"{self.outcome}{assumed}" + f": {self.reason}" * bool(self.reason)
        return "; ".join([standing, *self.examples])

    @property
    def examples(self) -> list[str]:
        refuted = {True: "printed form refuted", False: "printed form NOT refuted"}
        model = {True: "hypotheses have a model", False: "NO model of the hypotheses was shown"}
        return [
            *([] if self.refuted is None else [refuted[self.refuted]]),
            *([] if self.satisfiable is None else [model[self.satisfiable]]),
            *filter(None, [self.example_reason]),
        ]

    def is_about(self, claim: ClaimResult) -> bool:
        printed, corrected = ([*f.given, f.statement] for f in (claim, claim.erratum or claim))
        return self.fingerprint == fingerprint(printed, corrected, claim.definitions)


class Certification(msgspec.Struct, kw_only=True):
    """`coq` is its version, or None if it is not installed. `axioms` are all that it reports, and
    `hypotheses` says in words what each named one is."""

    schema: Literal[1] = 1
    kind: Literal["certify"] = "certify"
    coq: str | None
    seconds: float
    claims: list[Certificate]
    axioms: list[str] = []
    hypotheses: dict[str, str] = {}

    @property
    def exit_code(self) -> int:
        """A missing proof refutes nothing, so it is 3 and never 1."""
        return 3 if self.coq is None or any(each.falls_short for each in self.claims) else 0
