"""What the user expects of a run: operations that are required, and failures that are known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from verify.conformance.checks.catalogue import CHECKS, GROUPS, unknown
from verify.conformance.checks.rules import Check
from verify.conformance.operations import OPERATIONS
from verify.conformance.pins.examination import Departure, Examination
from verify.conformance.pins.known_failures import KnownFailures, read_known
from verify.conformance.results import VALIDATION, ConformanceResult, ConformanceRun, Precision

_ACCEPTING = "(if that is intended, run again with --pin)"


@dataclass(frozen=True)
class Policy:
    """While `pinning`, every failure is accepted as it is."""

    required: frozenset[str] = frozenset()
    known: KnownFailures = field(default_factory=KnownFailures)
    pinning: bool = False

    @classmethod
    def of(
        cls,
        require: Iterable[str] = (),
        known_failures: str | Path | None = None,
        pinning: bool = False,
    ) -> Self:
        """An item of `require` may list several names with commas; "all" is every operation."""
        names = {name.strip() for item in require for name in item.split(",")}
        for name in names - {"all", *GROUPS}:
            raise unknown("operation", name, GROUPS)
        required = frozenset(names | set(OPERATIONS) if "all" in names else names)
        if known_failures is None or (pinning and not Path(known_failures).exists()):
            return cls(required, pinning=pinning)
        return cls(required, read_known(Path(known_failures)), pinning)

    def tolerates(self, check: Check) -> bool:
        """Whether failing `check` only shows that an optional feature is missing."""
        return check.operation == VALIDATION and VALIDATION not in self.required

    def seed(self, check: Check, seed: int) -> int:
        """A pinned check keeps to its cases, since its answers to others are not known."""
        return pin.seed if (pin := self.known.pinned.get(check.id)) else seed

    def examination(self, check: Check, seed: int, precision: Precision) -> Examination:
        return Examination(check, seed, precision, check.operation in self.required)

    def departure(self, examination: Examination) -> Departure | None:
        pin = self.known.pinned.get(examination.check.id)
        return examination.departure(pin) if pin and not self.pinning else None

    def applied(self, result: ConformanceResult, examination: Examination) -> ConformanceResult:
        if self.tolerates(examination.check) and result.failed:
            # It is neither a failure to excuse nor one that is mended.
            return result
        unanswered = result.outcome == "unsupported" or (
            result.outcome == "pass" and result.declined
        )
        if unanswered and examination.required:
            result = replace(result, outcome="fail", message=f"required, but {result.message}")
        entry, pin = self.known.entries.get(result.id), self.known.pinned.get(result.id)
        reason, failed = self.known.reason(result.id), result.outcome == "fail"
        if self.pinning:
            reason = reason or _described(result)
            return replace(result, known=reason, pin=examination.pin(pin)) if failed else result
        if not pin:
            excused = failed and entry and not self.known.is_pinned(entry)
            return replace(result, known=reason) if excused or entry == result.id else result
        departure = examination.departure(pin)
        if failed and departure:
            lines = f"it differs from its pin: {departure.reason}", result.message, _ACCEPTING
            return replace(result, message="\n".join(lines))
        expected = failed or departure or examination.repeats_the_cases_of(pin)
        return replace(result, known=reason, pin=pin) if expected else result

    def reviewed(
        self, asked: Sequence[Check], results: Sequence[ConformanceResult]
    ) -> list[ConformanceResult]:
        """A glob that excuses nothing makes an unexpected pass of the first check under it.

        That is known only of a glob whose checks were all `asked` for.
        """
        known = self.known
        clear = {check.id for check in asked} - {r.id for r in results if r.outcome == "fail"}
        first = {known.entries.get(result.id): result.id for result in reversed(results)}
        spent = {
            first.get(entry): reason
            for entry, reason in known.reasons.items()
            if clear.issuperset(known.under(entry)) and not (self.pinning or known.is_pinned(entry))
        }
        return [replace(r, known=spent[r.id]) if r.id in spent else r for r in results]

    def repinned(self, run: ConformanceRun) -> KnownFailures:
        """The known failures after a run that was `pinning`. Entries that it did not meet stay."""
        known, names = self.known, {check.id for check in run.checks}
        pins = {name: pin for name, pin in known.pinned.items() if name not in names}
        pins |= {check.id: check.pin for check in run.checks if check.pin}
        untried = {c.id for c in CHECKS.values() if c.family not in run.untested_families} - names

        def stays(entry: str) -> bool:
            under = set(known.under(entry))
            in_use = pins.keys() | (set() if known.is_pinned(entry) else untried)
            return bool(under & in_use) or not under & names

        reasons = {entry: reason for entry, reason in known.reasons.items() if stays(entry)}
        added = {c.id: c.known for c in run.checks if c.known and c.id not in known.entries}
        return KnownFailures(reasons | added, pins)


def _described(result: ConformanceResult) -> str:
    text = result.diagnosis.text if result.diagnosis else result.message
    return text.strip().partition("\n")[0][:200] or "it fails"
