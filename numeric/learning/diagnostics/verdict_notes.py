"""Notes on what a verdict rests on."""

from collections.abc import Iterator

import numpy as np

from numeric.emissions import Categorical, Gaussian
from numeric.learning.fit.candidate import Candidate
from numeric.learning.fit.optimiser import Fitter

# With so many changes of level, the test finds a level whose dwell times are an even mixture of
# two means, one ten times the other, about nine times in ten. With half as many it is a toss-up.
FEWEST_CHANGES = 100


def why_undecided(fitter: Fitter, model: Candidate) -> str | None:
    """Why these data could not show aliasing even if it were strong."""
    if len(model.outputs) == 1:
        return "There is one output only, and states that share it cannot be told apart."
    changing = np.not_equal.outer(model.labels, model.labels)
    steps = model.transition * model.occupancy * fitter.data.length
    if isinstance(fitter.data.kind, Categorical) and steps[~changing].sum() < 1:
        return (
            "No level ever lasts two samples, as in a list of dwells. If that is what this is,"
            " repeat each row once for each sampling interval that it lasts."
        )
    changes = steps[changing].sum()
    if changes >= FEWEST_CHANGES:
        return None
    return (
        f"The changes of level number only about {changes:.0f}, too few to rule out even strong"
        f" aliasing. Record at least {FEWEST_CHANGES} changes."
    )


def verdict_notes(fitter: Fitter, model: Candidate) -> Iterator[str]:
    """What a user should know about the outputs found."""
    data, outputs = fitter.data, model.outputs
    sizes = np.bincount(model.labels, model.occupancy) * data.length
    for mean, size in zip(outputs.means, sizes, strict=True):
        if size < 10:
            yield f"The output at {mean:.4g} accounts for only about {size:.0f} samples."
    if not fitter.known and isinstance(data.kind, Gaussian):
        for mean in outputs.means[outputs.sds < 1.05 * data.least_sd]:
            yield (
                f"The sd of the output at {mean:.4g} is held at its floor, {data.least_sd:.3g}:"
                " its samples are few, or repeat one value."
            )
