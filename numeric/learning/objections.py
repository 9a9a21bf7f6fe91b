"""Decides whether a finished search found a model that can be trusted, and if not, says why."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, log

import numpy as np

from numeric.learning.candidate import Candidate
from numeric.learning.filtering import passages
from numeric.learning.identities import IDENTITIES, identity_p_values
from numeric.learning.results import Objection
from numeric.learning.search import MAX_STATES, RESOLUTION, Search
from numeric.learning.significance import chi_square_tail

HIDDEN_STATES = ("three-states", "two-pairs", *IDENTITIES)
"""The kinds of objection under which the data may still be an HMM with the outputs found."""

_MORE_STATES = "Fit an HMM with more states on each level; the paper's theory does not cover it."
_BROKEN = {
    "rank-one": "R⁽²⁾ is not the matrix of rank at most one that the model gives (22)",
    "decay": "the higher lags do not decay by κ (23), as with more hidden states or a drift",
    "triples": "the moments of three samples in a row do not meet (24)",
}
_NEGLIGIBLE_CORRELATION = 0.01
_STRONG = 0.1


def examine(search: Search) -> tuple[dict[str, float], list[Objection]]:
    """The p-value of each test of fit, and the objections, the likeliest cause first."""
    model = search.current
    p_values: dict[str, float] = {}
    found: dict[str, Objection] = {}
    if search.outputs is not None:
        p_values["outputs"], objection = _wrong_outputs(search)
        found.update({"outputs": objection} if objection else {})
    p_values["independent-noise"], noise = search.filter_p_value(
        stage.correlated for stage in search.stages
    )
    found["independent-noise"] = _correlated(noise.coefficient)
    p_values["sharp-transitions"], smear = search.filter_p_value(
        stage.smeared for stage in search.stages
    )
    found["sharp-transitions"] = _smeared(
        f"a sample next to a transition lies {smear.coefficient:.0%} of the way to the other level",
        2,
    )
    p_values |= identity_p_values(search.fitter.data, model)
    found |= {name: Objection(name, _BROKEN[name], _MORE_STATES) for name in IDENTITIES}
    failed = [one for name, one in found.items() if p_values[name] < search.strict / len(p_values)]
    causes = [one for one in failed if one.kind not in IDENTITIES]
    if crossed := passages(model):
        where = _places(model.by_state.means[crossed])
        causes = [one for one in causes if one.kind != "smeared"]
        causes.append(_smeared(f"jumps up and down pass through {where}", 1 + len(crossed)))
    if (correlated := found["independent-noise"]) in causes:
        # The noise remembers for longer than a jump lasts, so its remedy serves both.
        causes = [
            replace(one, advice=correlated.advice) if one.kind == "smeared" else one
            for one in causes
        ]
    # A strong cause explains further states and broken identities, which then need no mention.
    sizes = {"correlated-noise": noise.coefficient, "smeared": 1 if crossed else smear.coefficient}
    if any(abs(sizes.get(one.kind, 1)) > _STRONG for one in causes):
        return p_values, causes
    symptoms = [*_too_many_states(search), *(one for one in failed if one.kind in IDENTITIES)]
    return p_values, symptoms + causes


def _wrong_outputs(search: Search) -> tuple[float, Objection | None]:
    """Whether the states' outputs, set free, stay where the user's outputs or their number put them."""
    model, free = search.current, search.freed()
    given = len(model.outputs) * model.outputs.parameters_each if search.fitter.known else 0
    degrees = free.free_parameters - model.free_parameters + given
    statistic = 2 * (free.log_likelihood - model.log_likelihood)
    p_value = chi_square_tail(statistic, degrees) if degrees else 1.0
    visited = model.stationary * search.fitter.data.length > 5
    gaps = model.by_state.gaps(free.outputs).diagonal() * visited
    if gaps.max() < RESOLUTION / 2:
        return p_value, None
    assumed, found = (one.by_state.take(gaps.argmax(keepdims=True)) for one in (model, free))
    reason = (
        f"the outputs do not fit: a state given the mean {assumed.means[0]:.4g} and sd"
        f" {assumed.sds[0]:.3g} has the mean {found.means[0]:.4g} and sd {found.sds[0]:.3g}"
    )
    return p_value, Objection("outputs", reason, "Let the outputs and their number be estimated.")


def _correlated(correlation: float) -> Objection:
    size = min(max(abs(correlation), _NEGLIGIBLE_CORRELATION), 0.9999)
    stride = max(2, ceil(log(_NEGLIGIBLE_CORRELATION) / log(size)))
    return Objection(
        "correlated-noise",
        f"the noise is not independent given the state: neighbours correlate by {correlation:.2f}",
        f"Keep one sample in {stride} (--every {stride}), or remove the filter or drift.",
    )


def _smeared(evidence: str, stride: int) -> Objection:
    return Objection(
        "smeared",
        f"transitions are smeared, as by a low-pass filter: {evidence}",
        f"Use the unfiltered recording. If the levels last long, keeping one sample in"
        f" {2 * stride} (--every {2 * stride}) may do.",
    )


def _too_many_states(search: Search) -> Iterator[Objection]:
    model = search.current
    sizes, means = np.bincount(model.labels), model.outputs.means
    if (sizes > 2).any():
        reason = f"at least three states share the level at {_places(means[sizes > 2])}"
        yield Objection("three-states", reason, _MORE_STATES)
    elif model.surplus > 1:
        reason = f"more than one level is aliased: those at {_places(means[sizes > 1])}"
        yield Objection("two-pairs", reason, _MORE_STATES)
    if search.exhausted:
        yield Objection(
            "too-many-states",
            f"the data need more than {MAX_STATES} states",
            "Look for drift or a filter, or give the number of outputs (--outputs).",
        )


def _places(means: object) -> str:
    return " and ".join(dict.fromkeys(f"{mean:.4g}" for mean in np.sort(np.asarray(means))))


def cautions(search: Search, model: Candidate) -> Iterator[str]:
    """What a user should know about the outputs found, and the power of the test."""
    data, outputs = search.fitter.data, model.outputs
    sizes = np.bincount(model.labels, model.stationary) * data.length
    changing = np.not_equal.outer(model.labels, model.labels)
    changes = (model.transition * model.stationary)[changing].sum() * data.length
    if len(outputs) == 1:
        yield "There is one output only, and states that share it cannot be told apart."
    elif not model.surplus and changes < 200:
        yield (
            f"The level changes only about {changes:.0f} times, too few to see any but strong"
            " aliasing."
        )
    for mean, size in zip(outputs.means, sizes, strict=True):
        if size < 10:
            yield f"The output at {mean:.4g} accounts for only about {size:.0f} samples."
    if search.fitter.known:
        return
    for i, j in np.argwhere(np.triu(outputs.gaps(outputs) < 3 * RESOLUTION, 1)):
        yield (
            f"The outputs at {outputs.means[i]:.4g} and {outputs.means[j]:.4g} overlap heavily."
            " They may be one level with drift, hum or heavy-tailed noise; if so, give the number"
            " of outputs (--outputs)."
        )
    if not outputs.counts:
        for mean in outputs.means[outputs.sds < 1.05 * data.least_sd]:
            yield (
                f"The sd of the output at {mean:.4g} is held at its floor, {data.least_sd:.3g}:"
                " its samples are few, or repeat one value."
            )
