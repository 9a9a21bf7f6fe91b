"""Section 6: that 1,000 outputs are enough, and the data of Figure 3."""

from dataclasses import dataclass
from fractions import Fraction

from verify.claims.appendix_d.component import BIASED, lemma_7
from verify.claims.appendix_d.detection import TOO_HIGH
from verify.claims.appendix_d.samples import simulated
from verify.claims.notation.estimates import PowerLaw, h_T, sigma_hat, thresholds
from verify.claims.section_5_5_family import SECTION_6
from verify.claims.section_6.experiment import Experiment
from verify.claims.section_6.numbers import PRINTED_A
from verify.proving import Case, Section, term
from verify.proving.checks import Settings
from verify.proving.limits import Whp
from verify.proving.results import CheckResult
from verify.proving.sequent import Sequent
from verify.proving.simulation import Simulation, Source

section = Section("6", page="p. 642", part=1)

_THRESHOLD = Fraction(2), Fraction(-1, 3)
_MODEL = Case(SECTION_6, {thresholds: _THRESHOLD})
PRINTED_RUNS = Source(
    "1,000 outputs of the printed model",
    lambda seed, number: simulated(SECTION_6, _MODEL, [1000], [abs(seed), number]),
)


@dataclass(frozen=True, eq=False)
class WithPanels(Simulation):
    """A thorough run also repeats the experiment, and saves its data."""

    def run(self, sequent: Sequent, settings: Settings) -> CheckResult:
        result = super().run(sequent, settings)
        if settings.thorough:
            result.data["panels"] = Experiment(abs(settings.seed)).panels()
        return result


section.claim(
    "figure-3",
    "On the printed model, 1,000 outputs detect the aliasing and find the aliased component",
    Whp(sigma_hat >= h_T) & lemma_7.statement,
    given=[PRINTED_A, PowerLaw(thresholds, *map(term, _THRESHOLD))],
    proof=None,
    trials=[WithPanels(PRINTED_RUNS, [TOO_HIGH, BIASED])],
    note="A thorough run repeats the experiment for all six panels. The paper does not give its "
    "model with σ = 0.22, so a substitute with the same zeros stands in. The densities of σ̂₁ and "
    "the errors of (30) agree with the plots, except that σ̂₁ peaks at 0.30 and not at 0.33. The "
    "test misses aliasing more often than plotted, about 0.55 against 0.29 at T = 200, and raises "
    "fewer false alarms. The squared error of Â falls faster than the plotted T^−1/2, to about "
    "0.002 against 0.014 at T = 10⁵. Baum–Welch from the moments improves on them, and from a "
    "random start it stalls, as in the paper. Running times depend on the machine, and only their "
    "order is comparable.",
)
