"""Samples of three kinds: simulated ones, idealised ones, and all the sequences of one length.

Idealised ones are exact moments times 1 + ξ/√T, at T = 2⁴⁰ to 2⁸⁰. They take the rate of the raw
moments as given, and test what follows from it. They alone try (65) and the steps that use ε(δ),
which is often below a simulation's noise. Unbiasedness, the Lipschitz constants and Theorem 4 are
tried on the whole law of a short sample.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Any

import numpy as np

import numeric
from verify.claims.draws import SMALL, model, population
from verify.claims.notation.chain import A_bar, c, pi_bar
from verify.claims.notation.moments import LAGS, raw_G, raw_M
from verify.claims.notation.tails import symbol_table
from verify.oracles.exact import fractions
from verify.proving import Case
from verify.proving.evaluation.floats import Run, Samples
from verify.proving.norms import floats
from verify.proving.simulation import Source
from verify.proving.trials.sampled_examples import SampledExamples
from verify.strategies.construction import aliased_model
from verify.strategies.request import aliased_request

_ENUMERATED_LENGTH = 5

IDENTIFIED = population("identifiable 2A-HMMs", n=(3, 5), identifiable=True)
FEW_SYMBOLS = population("small categorical 2A-HMMs", n=(3, 4), family="categorical")


def simulated(model: numeric.HMM, case: Case, lengths: Sequence[int], seed: Sequence[int]) -> Run:
    """Independent samples of `model`, which has the law of the model of `case`."""
    model, weights = model.to_float(), floats(case.value(pi_bar)).ravel()
    moments = [
        numeric.empirical_moments(
            numeric.sample(model, length, [*seed, k]), model.distinct, weights
        )
        for k, length in enumerate(lengths)
    ]
    pairs, triples = (
        np.array([getattr(m, name) for m in moments]) for name in ("pairs", "triples")
    )
    return Run(case, Samples(np.array(lengths), pairs, triples))


def _settles_early(model: numeric.HMM) -> bool:
    """Whether the shorter samples are long enough for the limits to show: every state is common,
    and the chain mixes fast."""
    second = np.sort(abs(np.linalg.eigvals(model.transition.astype(float))))[-2]
    return bool(min(model.stationary) >= 0.1 and second <= 0.8)


def _source(
    name: str, shortest: int, suits: Callable[[Case], numeric.HMM | None], **keywords: Any
) -> Source:
    """`suits` gives the model to sample from, or None for a draw that is passed over."""
    request = aliased_request(n=(3, 4), **keywords)
    lengths = shortest, shortest, 256 * shortest

    def draw(seed: int, number: int) -> Run:
        random = Random(f"{name}/{seed}/{number}")
        while True:
            case = Case(aliased_model(request, random.randbytes(16)), salt=random.getrandbits(32))
            if _settles_early(case.model) and (model := suits(case)):
                return simulated(model, case, lengths, [random.getrandbits(64)])

    return Source(name, draw)


def _clearly_aliased(case: Case) -> numeric.HMM | None:
    """σ stands out of the noise, and β is far enough from 1/2 for a swap to show."""
    parts = numeric.decompose(case.model)
    return case.model if parts.sigma >= 0.25 and abs(parts.beta - 0.5) >= 0.1 else None


ALIASED_RUNS = _source(
    "random identifiable 2A-HMMs",
    2**10,
    _clearly_aliased,
    identifiable=True,
)
NON_ALIASED_RUNS = _source(
    "random non-aliased HMMs",
    2**9,
    lambda case: numeric.HMM(fractions(case.value(A_bar)), case.model.distinct),
    shape="zero-out",
)

# A minimal, identifiable model with γ = √2 and 2/σ < 1.18.
FAR_MODEL = model(
    "0 0 0 0 1 0; 0 .1 0 0 0 1; 0 .1 0 0 0 0; .3 0 0 0 0 0; .1 0 1 1 0 0; .6 .8 0 0 0 0",
    means=[0, 8, 16, 24, 32, 32],
)
OUTSIDE_THE_BOX = Source(
    "samples of one model with γ > 2/σ",
    lambda seed, number: simulated(
        FAR_MODEL, Case(FAR_MODEL), (2**13, 2**13, 2**19), [seed, number]
    ),
)


def _idealised(*doublings: int) -> dict[str, Any]:
    """Each raw moment times 1 + ξ/√T, with one ξ, at lengths far beyond any simulation."""
    lengths = 2.0 ** np.array(doublings)

    def samples(case: Case) -> Samples:
        random = np.random.default_rng(case.random("ξ").getrandbits(64))

        def perturbed(values: list[Any]) -> Any:
            exact = np.array([floats(value)[0, 0] for value in values])
            return exact * (
                1 + np.multiply.outer(lengths**-0.5, random.uniform(-1, 1, exact.shape))
            )

        pairs = perturbed([case.value(raw_M[t]) for t in LAGS])
        triples = perturbed([case.value(raw_G, scope) for scope in case.scopes([c])])
        return Samples(lengths, pairs, triples)

    listed = " and ".join(f"2^{each}" for each in doublings)
    return {"samples": samples, "described": f"with raw moments off by ξ/√T at T = {listed}"}


AT_TWO_LENGTHS = SampledExamples([SMALL], **_idealised(40, 56))
# Where Γ_H touches its constraints tangentially, γ̂ converges like T^(-1/4) only.
NEAR_THE_LIMIT = SampledExamples([IDENTIFIED], **_idealised(80))
FAR_FROM_THE_LIMIT = SampledExamples([IDENTIFIED], **_idealised(0))


@cache
def _sequences(symbols: int) -> Any:
    return np.array(list(product(range(symbols), repeat=_ENUMERATED_LENGTH)))


def _enumerated(case: Case) -> Samples:
    """Every sequence with its probability, and its empirical moments by their definition."""
    model = case.model.to_float()
    table = symbol_table(model.emissions)
    joint = model.initial * table.T
    for _ in range(_ENUMERATED_LENGTH - 1):
        joint = (joint @ model.transition.T)[..., None, :] * table.T
    f = symbol_table(model.distinct).T[_sequences(table.shape[1])]
    pairs = [f[:, t:].mT @ f[:, :-t] / (_ENUMERATED_LENGTH - t) for t in LAGS]
    triples = (f[:, 2:].mT[:, None] * f[:, 1:-1].mT[:, :, None]) @ f[:, None, :-2]
    lengths = np.full(len(f), _ENUMERATED_LENGTH)
    return Samples(lengths, np.stack(pairs, 1), triples / (_ENUMERATED_LENGTH - 2), joint.sum(-1))


ENUMERATED = SampledExamples(
    [FEW_SYMBOLS],
    samples=_enumerated,
    described=f"over all output sequences of length {_ENUMERATED_LENGTH}",
)
