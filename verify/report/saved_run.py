"""The saved run that a report is rendered from, and its reader."""

import graphlib
from collections import Counter
from pathlib import Path
from typing import TypeAlias

import msgspec

from numeric.errors import InputError
from verify.conformance.results import ConformanceRun
from verify.results.audit import Audit
from verify.results.certification import Certificate, Certification
from verify.results.figures import Figures
from verify.results.verification import ClaimResult, VerificationRun
from verify.system.input_file import read_limited

MAX_RUN_BYTES = 64 * 2**20
MAX_ENTRIES = 5_000


class PaperRun(VerificationRun, kw_only=True):
    """What ``ahmm verify`` saves, and what ``ahmm report`` adds to it."""

    figures: Figures | None = None
    audit: Audit | None = None
    certification: Certification | None = None

    @property
    def checked(self) -> list[ClaimResult]:
        return self.claims + self.supporting

    @property
    def certificates(self) -> dict[str, Certificate]:
        """By id, where Coq ran, and on the very statement that this run shows."""
        claims, result = {claim.id: claim for claim in self.checked}, self.certification
        found = result.claims if result and result.coq else []
        return {c.id: c for c in found if c.id in claims and c.is_about(claims[c.id])}

    @property
    def exit_code(self) -> int:
        added = (each.exit_code for each in (self.audit, self.certification) if each)
        codes = {super().exit_code, *added}
        return 1 if 1 in codes else max(codes)


SavedRun: TypeAlias = PaperRun | ConformanceRun
_KINDS: dict[str, type[SavedRun]] = {"verify": PaperRun, "conform": ConformanceRun}


class _Header(msgspec.Struct):
    schema: int | None = None
    kind: str = ""


def read_run(path: Path) -> SavedRun:
    content = read_limited(path, MAX_RUN_BYTES)
    try:
        header = msgspec.json.decode(content, type=_Header)
        if header.kind not in _KINDS:
            raise ValueError("it needs the --json output of ahmm verify or ahmm conform")
        if header.schema != 1:
            raise ValueError(f"its schema is {header.schema}, and this version reads schema 1")
        run: SavedRun = msgspec.json.decode(content, type=_KINDS[header.kind])
        _require_coherent(run)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a saved run: {error}") from None
    return run


def _require_coherent(run: SavedRun) -> None:
    ids = Counter(each.id for each in (run.checked if isinstance(run, PaperRun) else run.checks))
    if ids.total() > MAX_ENTRIES:
        raise ValueError(f"it has {ids.total():,} entries, and the limit is {MAX_ENTRIES:,}")
    if twice := [name for name, count in ids.items() if count > 1]:
        raise ValueError(f"the id {twice[0]!r} occurs twice")
    if isinstance(run, ConformanceRun):
        return
    for claim in run.checked:
        if missing := [used for used in claim.uses if used not in ids]:
            raise ValueError(f"{claim.id!r} uses {missing[0]!r}, which is missing")
        if claim.verdict == "erratum" and claim.erratum is None:
            raise ValueError(f"the erratum {claim.id!r} has no correction")
    for finding in run.findings:
        named = [*finding.claims, *filter(None, [finding.witness])]
        if missing := [each for each in named if each not in ids]:
            raise ValueError(f"the finding {finding.id!r} names {missing[0]!r}, which is missing")
    try:
        graphlib.TopologicalSorter({claim.id: claim.uses for claim in run.checked}).prepare()
    except graphlib.CycleError as error:
        raise ValueError(f"{error.args[1][0]!r} uses itself") from None
