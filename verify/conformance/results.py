"""What a conformance run found. These structs are the JSON that ``--json`` writes."""

from typing import Annotated, Literal

import msgspec

Outcome = Literal["pass", "fail", "error", "unsupported"]
Convention = Literal["row", "column"]
Precision = Literal["float32", "float64"]

NOT_OFFERED = "the operation is not offered"
NO_ANSWER = "no answer"
VALIDATION = "validation"
"""The checks that send malformed input stand under this name, as if it were an operation."""


class Diagnosis(msgspec.Struct, frozen=True):
    """A known mistake that explains the answers; `erratum` is the id of the paper's claim."""

    text: str
    erratum: str | None = None


class Witness(msgspec.Struct, frozen=True, kw_only=True):
    """The smallest failing case found, as preformatted text in the implementation's convention."""

    states: int
    inputs: dict[str, str]
    expected: str
    got: str
    file: str | None = None
    replay: str | None = None


class Pin(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Those of a check's cases, drawn from `seed`, that fail: by digest, each with its answer."""

    seed: Annotated[int, msgspec.Meta(ge=0)]
    cases: dict[str, str] = {}


class ConformanceResult(msgspec.Struct, frozen=True, kw_only=True):
    """One check. Of its `cases`, those neither passed, failed nor declined were not run.

    `covers` holds ids of the paper's claims. `known` is the reason that a file of known failures
    gives, and `pin` is what that failure was held to. `false_alarm` bounds the chance that a
    statistical check fails a right implementation.
    """

    id: str
    operation: str
    outcome: Outcome
    catches: str = ""
    covers: tuple[str, ...] = ()
    cases: int = 0
    passed: int = 0
    failed: int = 0
    declined: int = 0
    message: str = ""
    diagnosis: Diagnosis | None = None
    witness: Witness | None = None
    known: str | None = None
    pin: Pin | None = None
    false_alarm: float | None = None
    seconds: float = 0.0

    @property
    def label(self) -> str:
        """The outcome in the light of the known failures."""
        if self.known is None or self.outcome == "error":
            return self.outcome
        return "known failure" if self.outcome == "fail" else "unexpected pass"

    @property
    def wrong(self) -> bool:
        return self.label in ("fail", "unexpected pass")


class ConformanceRun(msgspec.Struct, frozen=True, kw_only=True):
    """`convention` is None if the adapter never started."""

    schema: Literal[1] = 1
    kind: Literal["conform"] = "conform"
    implementation: str
    library_name: str = ""
    library_version: str = ""
    convention: Convention | None = None
    precision: Precision = "float64"
    families: tuple[str, ...] = ()
    untested_families: tuple[str, ...] = ()
    min_states: int = 1
    seed: int = 0
    environment: dict[str, str] = {}
    seconds: float = 0.0
    checks: tuple[ConformanceResult, ...]

    @property
    def library(self) -> str:
        return f"{self.library_name} {self.library_version}".strip()

    @property
    def false_alarm(self) -> float:
        """A bound on the chance that any statistical check fails a right implementation."""
        return sum(check.false_alarm or 0.0 for check in self.checks)

    @property
    def exit_code(self) -> int:
        if any(check.wrong for check in self.checks):
            return 1
        outcomes = {check.outcome for check in self.checks}
        return 3 if "error" in outcomes or outcomes <= {"unsupported"} else 0
