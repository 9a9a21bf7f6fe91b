"""Runs the searches that the data call for, and settles on one of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import log

from numeric.emissions import Categorical, Emission, has_mixture
from numeric.inference import log_likelihood
from numeric.learning.data import Data
from numeric.learning.diagnostics.goodness_of_fit import examine
from numeric.learning.diagnostics.populations import SEQUENCES_DIFFER, populations_p_value
from numeric.learning.fit.candidate import Candidate
from numeric.learning.noise.models import EFFECTS
from numeric.learning.results import Objection
from numeric.learning.selection import any_noise
from numeric.learning.selection.first_model import Start
from numeric.learning.selection.search import Search

# Two descriptions of a record of symbols can have one law. The one with fewer states is preferred.
_TIE = 4.0
# The level at which the order of the samples keeps a state that the criterion barely drops.
_HINT = 0.1


@dataclass(frozen=True)
class Conclusion:
    """A finished search and its tests of fit. Its model is reported as one of `record`."""

    search: Search
    p_values: dict[str, float]
    objections: list[Objection]
    record: Data
    symbols: tuple[float, ...]

    def emissions(self, fit: Candidate) -> Sequence[Emission]:
        if self.record is self.search.fitter.data:
            return fit.outputs.emissions
        return any_noise.level_mixtures(self.record, self.search.fitter.data, fit)

    @property
    def blames_the_instrument(self) -> bool:
        return bool(self.objections) and self.objections[0].kind in EFFECTS


def conclude(start: Start, search: Search, free_outputs: bool) -> Conclusion:
    chosen = _finished(search, start, start.data)
    if free_outputs and not chosen.blames_the_instrument and _in_doubt(chosen):
        count = None if start.known else search.outputs
        binned = any_noise.start_on_bins(start, count)
        fitter = replace(search.fitter, data=binned.data, known=False)
        kind = Search if start.symbols else partial(any_noise.SearchOnBins, raw=start.data)
        second = kind(fitter, search.level, count, binned.candidate)
        other = _finished(second, binned, binned.data if start.symbols else start.data)
        chosen = other if _is_better(other, chosen) else chosen
    if len(start.data.sequences.arrays) > 1 and not chosen.blames_the_instrument:
        chosen.p_values[SEQUENCES_DIFFER.kind] = p_value = populations_p_value(chosen.search)
        # Aliasing is a finding only if this rival explanation fails at the same level.
        if p_value < (search.level if chosen.search.current.surplus else search.strict):
            return replace(chosen, objections=[SEQUENCES_DIFFER])
    return chosen


def _finished(search: Search, start: Start, record: Data) -> Conclusion:
    search.run()
    symbols = start.symbols if isinstance(record.kind, Categorical) else ()
    return Conclusion(search, *examine(search), record, symbols)


def _in_doubt(first: Conclusion) -> bool:
    fit = first.search.current
    if first.symbols:
        # A value that seldom repeats may be the noise of its neighbour.
        brief = len(first.symbols) > 2 and fit.transition.diagonal().min() < 0.5
        return first.search.fitter.known and bool(brief or fit.surplus or first.objections)
    return bool(first.objections) or any_noise.noise_is_in_doubt(first.record, fit)


def _is_better(other: Conclusion, first: Conclusion) -> bool:
    fit, earlier, data = other.search.current, first.search.current, other.record
    distinct = other.emissions(fit)
    likelihood = log_likelihood(fit.parameters._replace(distinct=distinct), data.sequences)
    lead = any_noise.score(likelihood, fit, distinct, data)
    lead -= any_noise.score(earlier.log_likelihood, earlier, earlier.outputs.emissions, data)
    if other.symbols:
        return lead > (-_TIE if fit.n < earlier.n else 0)
    if lead <= 0 or not has_mixture(distinct):
        return False
    if not all(any_noise.is_one_level(one, data) for one in distinct):
        return False
    # In a record with no order, only an overlap speaks for taking two outputs as one.
    if fit.n == 1 and not any_noise.has_near_outputs(earlier):
        return False
    # Bins cost so many parameters that they can miss levels which overlap, and the criterion
    # rewards the loss. So the first search's further states stay if the order calls for them.
    if fit.chain_parameters >= earlier.chain_parameters:
        return True
    # A level with a few visits cannot reach the strict level, however real it is.
    strict, binned = other.search.strict, other.search.fitter.data
    needed = strict if lead > -log(strict) else max(strict, _HINT)
    return any_noise.drawn_afresh_p_value(data, earlier, binned, fit) > needed
