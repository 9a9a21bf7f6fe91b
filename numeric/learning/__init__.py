"""From a raw trace to a verdict on aliasing and a fitted model.

1. A mixture fitted to the histogram starts a non-aliased HMM.
2. For each state, singular vectors of past-by-future moments propose a split, as in (27). Each
   proposal is taken to a maximum of the likelihood. The outputs are then freed, and tied again
   unless they differ at the level 1/T, or at 2% if they seem more than 0.5 sd apart.
3. The test is the likelihood ratio of the 2A-HMM to the non-aliased model. That is not χ², so the
   p-value is a volume-of-tubes bound. It ignores that A ≥ 0, and so is conservative.
4. Tests of fit, at the level 1/T and at most half of `level`, try a second split and (22)–(24).
   Models with a filter, hum or drift compete by likelihood, as do two populations of sequences.
5. If the outputs overlap, are rare or miss the shape of their samples, the search runs again on
   about 20 bins, where only the order of the samples can call for a state. Each level then gets a
   mixture. That result is kept if the Bayesian information criterion prefers it, no level has two
   clear peaks, and the order of the samples does not call for the first search's states.

Standard errors come from the observed information. With mixtures, the estimates and their errors
are those of the fit on bins.
"""

from numeric.learning.api import detect_aliasing, learn
from numeric.learning.results import Detection, Learned

__all__ = ["Detection", "Learned", "detect_aliasing", "learn"]
