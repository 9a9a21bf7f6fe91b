"""What a verification run saves. Every report is rendered from these and from nothing else.

Fields called `latex`, `given`, `reading`, `statement`, `definitions`, `denominators`, `unproved`
and `remainder` hold LaTeX.
"""

from typing import Any, Literal, get_args

import msgspec

from verify.results.findings import FindingResult

Method = Literal["symbolic", "examples", "simulation", "witness"]
Outcome = Literal["pass", "fail", "undecided"]
Verdict = Literal["holds", "erratum", "failed", "undecided"]
Evidence = Literal["proved", "derived", "cited", "bounded", "tested", "assumed", "none"]
Origin = Literal["paper", "definition", "step", "user"]
Severity = Literal["false result", "missing hypothesis", "misprint"]

STRONGEST_FIRST: tuple[Evidence, ...] = get_args(Evidence)


class SavedCase(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """An example in exact numbers: a model file's content, and the value of each variable."""

    schema: Literal[1] = 1
    size: int
    salt: int = 0
    model: dict[str, Any] | None = None
    values: dict[str, str | list[list[str]]] = {}


class ClassicalResult(msgspec.Struct, frozen=True):
    name: str
    source: str
    statement: str
    # A run that was saved without it has None.
    origin: Literal["textbook", "definition", "argument", "assumption"] | None = None


class BrokenPart(msgspec.Struct, kw_only=True):
    """The part of a statement that is false on a counterexample, at these `states`, counted from 1.

    `sides` are the values on its left and its right, if it compares two things.
    """

    latex: str
    states: dict[str, int]
    sides: list[str | list[list[str]]]


class Citations(msgspec.Struct, kw_only=True):
    """Ids of the paper's claims, as the further arguments of `plan` that complete a proof."""

    plan: Literal["prove", "deduce"]
    using: list[str]
    rewrite: list[str]


class CheckResult(msgspec.Struct, kw_only=True):
    """A `cached` check passed in an earlier run. A `starved` one is undecided only because too few
    random examples met the hypotheses. `remainder` is what the normal form leaves of `unproved`."""

    method: Method
    outcome: Outcome
    summary: str
    tools: list[str] = []
    evidence: Evidence = "none"
    seconds: float = 0.0
    cached: bool = False
    starved: bool = False
    cases: int = 0
    counts: dict[str, int] = {}
    compared: list[str] = []
    counterexample: SavedCase | None = None
    broken: BrokenPart | None = None
    replay: str | None = None
    unproved: str | None = None
    remainder: list[str] = []
    closed_by: Citations | None = None
    denominators: list[str] = []
    obligations: int = 0
    classical: list[ClassicalResult] = []
    false_alarm: float = 0.0
    data: dict[str, Any] = {}


class ErratumResult(msgspec.Struct, kw_only=True):
    """`dropped` and `added` are the definitions that only the printed or the corrected form uses.

    `symbols` gives the LaTeX for each name among the witness's values.
    """

    severity: Severity
    explanation: str
    impact: str
    given: list[str]
    statement: str
    witness: SavedCase | None = None
    dropped: list[str] = []
    added: list[str] = []
    symbols: dict[str, str] = {}


class ClaimResult(msgspec.Struct, kw_only=True):
    """`sizes` are the only n that it is proved for. `assuming` and `arguments` name what the proof
    rests on, at any depth: a user's own rules, and arguments of ours, which Coq alone checks.

    `reading` are those of `given` that the paper does not print with the claim: corrections and
    conventions from elsewhere, and choices that it leaves free. They are shown apart.
    `reads_correction` is whether a correction is among them. If the statement is in a form of ours,
    `paraphrased` says what the page prints.

    For an erratum, `given` and `statement` are what is refuted, and `erratum` has the correction
    and the witness. `assumes` are the errata among the claims that it `uses`, at any depth. Only a
    claim that failed or is undecided has a `reason`, and its `evidence` is "none". `page` is in the
    PMLR edition.
    """

    id: str
    section: str
    page: str
    title: str
    origin: Origin | None = None
    covers: list[str]
    verdict: Verdict
    evidence: Evidence
    sizes: list[int] = []
    assuming: list[str] = []
    arguments: list[str] = []
    reason: str = ""
    note: str = ""
    given: list[str]
    reading: list[str] = []
    reads_correction: bool = False
    paraphrased: str = ""
    statement: str
    definitions: list[str]
    uses: list[str]
    assumes: list[str]
    erratum: ErratumResult | None = None
    checks: list[CheckResult]
    rerun: str


class VerificationRun(msgspec.Struct, kw_only=True):
    """`claims` are those asked for; `supporting` are the others that they use.

    `findings` are those that touch any of them, in page order. A user's files give it a `title`.
    """

    schema: Literal[1] = 1
    kind: Literal["verify"] = "verify"
    title: str = ""
    seed: int
    thorough: bool
    versions: dict[str, str]
    seconds: float
    trusted: list[str]
    claims: list[ClaimResult]
    supporting: list[ClaimResult] = []
    findings: list[FindingResult] = []

    @property
    def false_alarm(self) -> float:
        """A bound on the chance that a simulation fails although its claim is true."""
        ran = self.claims + self.supporting
        return sum(check.false_alarm for claim in ran for check in claim.checks)

    @property
    def exit_code(self) -> int:
        verdicts = {claim.verdict for claim in self.claims + self.supporting}
        return 1 if "failed" in verdicts else 3 if "undecided" in verdicts or not verdicts else 0
