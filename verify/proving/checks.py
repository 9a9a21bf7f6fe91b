"""The common ground of the checks that run a claim on examples or on simulated data."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from verify.language.sequent import Sequent
from verify.proving.evaluation.exact import Case, Unevaluable
from verify.proving.sequent import refutation
from verify.results.verification import CheckResult


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    thorough: bool = False
    shrink: bool = True


class Trial(ABC):
    """A check that can refute a sequent. Passing one is never graded above `tested`."""

    @abstractmethod
    def run(self, sequent: Sequent, settings: Settings) -> CheckResult: ...

    @property
    def draws(self) -> Sequence[Hashable]:
        """Trials with any of these in common share data, so one worker runs them together."""
        return [type(self)]

    def as_witness(self) -> "Trial":
        """A form of this trial that fails only by rejecting the statement itself."""
        raise Unevaluable("a witness is a pinned example or a simulation")

    def cases(self, settings: Settings) -> Iterator[Case]:
        """The examples that it draws, among which the kernel seeks a model of the hypotheses."""
        return iter(())

    def complaint(self, sequent: Sequent, case: Case) -> str | None:
        """What is wrong on this one example, if anything."""
        return refutation(sequent, case)
