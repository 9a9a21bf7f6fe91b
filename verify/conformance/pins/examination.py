"""The pin that the attempts of a check make, and how they depart from an earlier one."""

from collections.abc import Sequence
from dataclasses import dataclass

from verify.conformance.case_files import case_digest
from verify.conformance.checks.attempt import Attempt
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.checks.rules import Check
from verify.conformance.operations import OPERATIONS
from verify.conformance.pins.fingerprints import ANY, fingerprint, matches
from verify.conformance.results import Pin, Precision

_NOT_RUN = "some pinned cases were not run, as after an upgrade of ahmm or a rise of min_states"


@dataclass(frozen=True)
class Departure:
    """`failures` are the attempts that are wrong in a way that the pin does not hold."""

    reason: str
    failures: Sequence[Attempt] = ()


@dataclass(frozen=True)
class Examination:
    """The attempts at a check's cases from `seed`. `repeats` are second tries of its failures.

    If the operation is `required`, to decline a case is a wrong answer too.
    """

    check: Check
    seed: int
    precision: Precision
    required: bool
    attempts: Sequence[Attempt] = ()
    repeats: Sequence[Attempt] = ()

    def pin(self, earlier: Pin | None) -> Pin:
        """An answer that matches the `earlier` one keeps its text; one that varies is not held."""
        cases, again = self._wrong(self.attempts), self._wrong(self.repeats)
        for case, got in cases.items():
            if earlier and case in earlier.cases and self._same(earlier.cases[case], got):
                cases[case] = earlier.cases[case]
            if not self._same(cases[case], again.get(case, got)):
                cases[case] = ANY
        return Pin(self.seed, cases)

    def repeats_the_cases_of(self, pin: Pin) -> bool:
        """A replay has cases of its own, and so have the vectors of another seed."""
        return self.seed == pin.seed and self.check is CHECKS[self.check.id]

    def departure(self, pin: Pin) -> Departure | None:
        """Of the cases of another seed, a pin speaks only of those that its own seed has too."""
        tried = {case_digest(attempt.case): attempt for attempt in self.attempts}
        own = tried if self.seed == pin.seed else set(map(case_digest, self.check.cases(pin.seed)))
        missing = pin.cases.keys() - tried.keys() if self.repeats_the_cases_of(pin) else set()
        wrong, reasons = self._wrong(self.attempts), {}
        for case, got in wrong.items():
            if case not in pin.cases and case in own:
                reasons[case] = f'case {case} gave "{got}", and is not among the pinned ones'
            elif case in pin.cases and not self._same(pin.cases[case], got):
                reasons[case] = f'case {case} gave "{got}" where "{pin.cases[case]}" is pinned'
        if reasons:
            simplest = min(reasons, key=lambda case: tried[case].case.size)
            reason = reasons[simplest]
            if missing:
                reason += f", and {_NOT_RUN}"
            return Departure(reason, [tried[case] for case in reasons])
        if mended := (pin.cases.keys() & tried.keys()) - wrong.keys():
            return Departure(f"it no longer fails {len(mended)} of {len(pin.cases)} pinned cases")
        return Departure(_NOT_RUN) if missing or (pin.cases and not tried) else None

    def _wrong(self, attempts: Sequence[Attempt]) -> dict[str, str]:
        operation = OPERATIONS[self.check.rule.operation]
        return {
            case_digest(attempt.case): fingerprint(operation, attempt)
            for attempt in attempts
            if attempt.verdict in ("fail", "error")
            or (self.required and attempt.verdict == "declined")
        }

    def _same(self, pinned: str, got: str) -> bool:
        return matches(pinned, got, self.precision)
