"""The likelihood (34) and the hidden states, for the paper's method and for any HMM library."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.random import Generator

from numeric.emissions import Categorical, Gaussian, Poisson
from numeric.model import HMM
from verify import oracles
from verify.conformance.cases import random_models
from verify.conformance.cases.case import ConformanceCase
from verify.conformance.cases.hypotheses import (
    has_a_faint_state,
    has_start,
    ordinary,
    rules_out_a_state,
    two_aliased,
)
from verify.conformance.cases.worked_models import (
    CYCLE,
    SECTION_6_ROWS,
    SECTION_6_UNIFORM,
    TWO_COINS,
    UNIFORM,
    even_chain,
    seeing,
    stuck,
)
from verify.conformance.checks.rules import (
    Check,
    Rule,
    Wrong,
    arguments,
    by_probability,
    by_value,
    right_answer,
    shaped,
    weights,
)
from verify.conformance.checks.structure import inside
from verify.conformance.operations import FAMILIES, Answer, Arguments
from verify.oracles.decomposition import decomposition
from verify.oracles.exact import Array
from verify.strategies.written_models import exact, model, normals

_SIZES = (2, 2, 3, 3, 3, 4, 4, 5, 8)


@lru_cache(maxsize=256)
def log_likelihood(case: ConformanceCase) -> float:
    return float(sum(oracles.log_likelihood(case.model, y) for y in case.sequences))


def magnitude(case: ConformanceCase) -> float:
    """The size of the logarithms that are added up. A Poisson's y log y cancels, but is there."""
    total = case.steps + abs(np.nan_to_num(log_likelihood(case), neginf=0))
    if isinstance(case.model.emissions[0], Poisson):
        total += sum((y * np.log1p(y)).sum() for y in case.sequences)
    return float(total)


def _summation_condition(case: ConformanceCase, _: Answer) -> float:
    return float(magnitude(case) * case.steps**0.5)


def possible(case: ConformanceCase) -> bool:
    return has_start(case) and log_likelihood(case) > -np.inf


def _of_the_sequence(oracle: Callable[[HMM, Array], Any], case: ConformanceCase) -> Any:
    return oracle(case.model, case.observations)


LOG_LIKELIHOOD = by_value("log_likelihood", log_likelihood, _summation_condition, has_start)
TOTAL = by_value("total_log_likelihood", log_likelihood, _summation_condition, has_start)


def _probability_condition(case: ConformanceCase) -> float:
    # The cap keeps the comparison meaningful where single precision could excuse anything.
    return min(magnitude(case), 10_000)


POSTERIORS, FILTERED = (
    by_probability(name, partial(_of_the_sequence, oracle), _probability_condition, possible)
    for name, oracle in (("posteriors", oracles.posteriors), ("filtered", oracles.filtered))
)
_A_BEST_PATH = by_value(
    "viterbi", partial(_of_the_sequence, oracles.likeliest_path), admits=possible
)


def _judge_path(case: ConformanceCase, answers: Sequence[Answer], unit: float) -> None:
    """Aliased states tie often, so a path is judged by its probability alone."""
    path, n = shaped("value", answers[0]["value"], (case.steps,)), case.model.n
    if not (valid := np.isin(path, range(n))).all():
        raise Wrong(f"the path holds {path[~valid][0]:g}, which is not a state from 0 to {n - 1}")
    likeliest = right_answer(_A_BEST_PATH, case)["value"]
    if (path == likeliest).all():
        return
    got, best = (
        float(
            oracles.path_log_probability(case.model, case.observations, states.astype(int).tolist())
        )
        for states in (path, likeliest)
    )
    if got < best - (tolerance := unit * _summation_condition(case, {})):
        raise Wrong(
            f"the path has the log-probability {got:.12g} in place of {best:.12g}"
            f" (tolerance {tolerance:.1e})"
        )


VITERBI = replace(_A_BEST_PATH, judge=_judge_path)


def _with_twin(twin: Callable[[ConformanceCase], HMM | None]) -> Rule:
    """The model and an equivalent one must both get the model's likelihood."""

    def calls(case: ConformanceCase) -> Sequence[Arguments]:
        return [
            arguments("log_likelihood", replace(case, model=hmm))
            for hmm in (case.model, twin(case))
            if hmm
        ]

    def admits(case: ConformanceCase) -> bool:
        other = two_aliased(case) and twin(case)
        return bool(other and oracles.equivalent(case.model, other))

    def fewest_states(case: ConformanceCase) -> int:
        return (twin(case) or case.model).n

    return replace(LOG_LIKELIHOOD, calls=calls, admits=admits, fewest_states=fewest_states)


def _transformed(case: ConformanceCase) -> HMM | None:
    """Lemma 2."""
    if not oracles.feasible(case.model, *case.point):
        return None
    twin = HMM(oracles.transformed(case.model, *case.point), case.model.emissions)
    return twin if has_start(ConformanceCase(twin)) else None


def _merged(case: ConformanceCase) -> HMM:
    """Theorem 1."""
    return HMM(decomposition(case.model)["merged"], case.model.distinct, weights(case))


def _observing(rng: Generator, case: ConformanceCase) -> ConformanceCase:
    return replace(
        case, sequences=(random_models.observed(rng, case.model, int(rng.integers(3, 9))),)
    )


def _random(rng: Generator, n: int, family: str = "gaussian", count: int = 1) -> ConformanceCase:
    hmm = random_models.general(rng, n, family)
    return ConformanceCase(
        hmm, tuple(random_models.observed(rng, hmm, k) for k in rng.integers(2, 9, count))
    )


def _misleading(rng: Generator, n: int) -> ConformanceCase:
    """Well-separated outputs, in an order that takes no notice of the chain."""
    hmm = random_models.spaced(random_models.general(rng, n), int(rng.integers(5, 9)))
    shuffled = HMM(even_chain(n), hmm.emissions)
    return ConformanceCase(hmm, (random_models.observed(rng, shuffled, 4),))


def _long(rng: Generator, n: int, length: int) -> ConformanceCase:
    hmm = random_models.general(rng, n)
    return ConformanceCase(hmm, (random_models.observed(rng, hmm, length, decimals=1),))


def _rescaled(scale: float, offset: float) -> ConformanceCase:
    outputs = normals(*(offset + scale * mean for mean in (3, 6, 0, 0)), sd=scale)
    return seeing(model(SECTION_6_ROWS, outputs, UNIFORM), offset + scale * np.array([3, 6, 0, 0]))


_BASELINE = seeing(SECTION_6_UNIFORM, [3, 6, 0, 0])
_SPLIT_COINS = model(
    ".7 .4 .4; .1 .3 .2; .2 .3 .4", [*TWO_COINS.emissions, TWO_COINS.emissions[1]], ".6 .1 .3"
)
_WORKED = {
    "gaussian": [seeing(model("1", [Gaussian(1, 2)]), [0.5, 2]), _BASELINE],
    "poisson": [seeing(model("1/2 1/4; 1/2 3/4", [Poisson(2), Poisson(300)]), [0, 280], dtype=int)],
    "categorical": [seeing(hmm, [0, 1, 2], dtype=int) for hmm in (TWO_COINS, _SPLIT_COINS)],
}
# The first observation favours state 2 by a factor of e^1000, and the rest overturn that.
_ONE_WAY = model("1/2 0; 1/2 1", normals(0, 50), "1/2 1/2")
_RARE = Fraction(1, 10**25)
_RARELY = np.array([[1 - _RARE, _RARE], [_RARE, 1 - _RARE]])
# Each floor or threshold from 10⁻²⁷ up changes an answer by far more than any tolerance.
_FAINT_STATES = (
    *(seeing(stuck(gap), [0, gap, gap]) for gap in (5, 7, 9, 11)),
    seeing(stuck(11), [0, 0, 11]),
    seeing(model("1/2 0; 1/2 1", normals(0, 11), "1/2 1/2"), [10, 0, 0]),
    seeing(model("1 0; 0 1", normals(0, 11), "1 0"), [0, 11]),
    seeing(model("1/2 1/2; 1/2 1/2", normals(0, 11), "1 0"), [11, 0]),
    *(seeing(HMM(_RARELY, normals(0, 11), _RARELY[0]), [y, 11 - y]) for y in (0, 1, 10, 11)),
)
_RARE_SYMBOLS = HMM(
    np.eye(2, dtype=int),
    [Categorical([1 - rare, rare]) for rare in (_RARE, 3 * _RARE)],
    exact("3/5 2/5"),
)


def _wide_integers(n: int) -> ConformanceCase:
    outputs = normals(*range(200, 200 * n + 1, 200), sd=100)
    return seeing(HMM(even_chain(n), outputs), [200, 200 * n], dtype="int16")


def _common(rule: Rule, fixed_long: Sequence[ConformanceCase], length: int) -> list[Check]:
    """Each hazard has a check whose fixed cases show it, and is kept out of the other draws.

    So an implementation fails the same checks on every seed.
    """

    def gaussian(name: str, catches: str, *fixed: ConformanceCase, **draws: Any) -> Check:
        return Check(name, rule, catches, fixed, family="gaussian", **draws)

    families = [
        Check(
            family,
            rule,
            "a transposed matrix, a misplaced start, or a wrong density",
            _WORKED.get(family, ()),
            partial(_random, family=family),
            _SIZES,
            covers=("eq-34",),
            family=family,
            suited=ordinary,
        )
        for family in FAMILIES
    ]
    return [
        *families,
        gaussian(
            "one-observation",
            "a loop that needs a second observation",
            seeing(model("1", [Gaussian(1, 2)]), [0.5]),
            seeing(SECTION_6_UNIFORM, [1]),
        ),
        gaussian(
            "zeros",
            "0 log 0, 0/0, or a state that is impossible taken for an error",
            *(seeing(CYCLE, y) for y in ([0, 0, 3], [3, 0, 0], [9, 9, 0, 9])),
            draw=_random,
            sizes=(2, 2, 3, 3, 4, 5),
            suited=rules_out_a_state,
        ),
        gaussian(
            "faint-states",
            "a floor on probabilities, or a small one taken for 0",
            *_FAINT_STATES,
            draw=_misleading,
            sizes=(2, 3, 3, 4),
            suited=has_a_faint_state,
        ),
        Check(
            "rare-symbols",
            rule,
            "a floor on the probabilities of symbols",
            [seeing(_RARE_SYMBOLS, [0, 1], dtype=int)],
            family="categorical",
        ),
        gaussian(
            "outliers",
            "densities that underflow before their logarithm is taken",
            *(seeing(SECTION_6_UNIFORM, y) for y in ([100, 3], [3, -50, 0, 0])),
        ),
        gaussian(
            "unlikely-paths",
            "a state lost to underflow or to a floor, and needed later",
            seeing(_ONE_WAY, [45, 0, 0]),
            seeing(CYCLE, [400, 0, 3]),
        ),
        gaussian(
            "units",
            "an absolute floor on variances, or (y − μ)² expanded",
            *(_rescaled(1e-12, 0), _rescaled(1e12, 0), _rescaled(0.75, 2**20 + 0.25)),
        ),
        gaussian(
            "integers",
            "arithmetic in the type of the observations",
            *map(_wide_integers, (2, 4, 8)),
        ),
        gaussian(
            "long",
            "products that underflow",
            *fixed_long,
            draw=partial(_long, length=length),
            sizes=(3,),
            suited=ordinary,
        ),
    ]


def _on_paths(check: Check) -> Check:
    """Most wrong densities leave a short path as it is. These two cross at 1.72, so 1.5 and 2 go
    to different states only if the sd is read rightly."""
    crossing = seeing(model("1/2 1/2; 1/2 1/2", [Gaussian(0, 1), Gaussian(0, 4)]), [1.5, 2])
    fixed = [*_WORKED["gaussian"], crossing] if check.name == "gaussian" else check.fixed
    return replace(check, rule=VITERBI, source=check, fixed=fixed)


_ON_STATES = _common(POSTERIORS, (), 1000)
_SURE_COINS = [Categorical([Fraction(symbol == k) for symbol in range(2)]) for k in range(2)]

CHECKS = (
    *_common(LOG_LIKELIHOOD, [seeing(CYCLE, [0, 0, 3] * 10_000)], 2000),
    Check(
        "impossible",
        LOG_LIKELIHOOD,
        "NaN or a finite number for a sequence of probability 0",
        [
            seeing(HMM([exact("1/2 1"), exact("1/2 0")], _SURE_COINS, exact("1 0")), y, dtype=int)
            for y in ([1], [0, 1, 1, 0])
        ],
        family="categorical",
    ),
    Check(
        "equivalent-models",
        _with_twin(_transformed),
        "different likelihoods for models that Lemma 2 makes equivalent",
        draw=lambda rng, n: _observing(rng, inside(rng, n)),
        sizes=(3, 3, 3, 4, 4, 5),
        covers=("lemma-2",),
        family="gaussian",
    ),
    Check(
        "merged-models",
        _with_twin(_merged),
        "different likelihoods for a model that is not minimal and its merged form",
        draw=lambda rng, n: _observing(
            rng, ConformanceCase(random_models.aliased(rng, n, ("zero-out", "zero-in")))
        ),
        sizes=(3, 3, 3, 4, 4, 5),
        covers=("theorem-1",),
        family="gaussian",
    ),
    *(
        Check(
            family,
            TOTAL,
            "sequences joined into one, or their likelihoods averaged",
            [replace(case, sequences=case.sequences * 2) for case in _WORKED.get(family, ())],
            partial(_random, family=family, count=3),
            (2, 3, 3, 4),
            family=family,
            suited=ordinary,
        )
        for family in FAMILIES
    ),
    Check(
        "one-observation",
        TOTAL,
        "a sequence that is skipped for having no transition",
        [seeing(SECTION_6_UNIFORM, [3], [6, 0], [0])],
        family="gaussian",
    ),
    *_ON_STATES,
    *(replace(check, rule=FILTERED, source=check) for check in _ON_STATES),
    *map(_on_paths, _ON_STATES),
    Check(
        "whole-path",
        VITERBI,
        "states chosen one at a time, which need not make a best path or even a possible one",
        [
            seeing(model(".9 0 0; 0 .9 .9; .1 .1 .1", normals(0, 0, 0), ".4 .3 .3"), [0, 0]),
            seeing(model("0 1; 1 0", normals(0, 0), "1/2 1/2"), [0, 0, 0]),
            seeing(model("3/4 1/4; 1/4 3/4", normals(0, 2), "1/2 1/2"), [0.75, 2, 2]),
        ],
        family="gaussian",
    ),
)
