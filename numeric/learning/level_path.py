"""The level of each sample, read off a most probable path of the learned model."""

from collections.abc import Sequence

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.inference import viterbi
from numeric.learning.results import Learned
from numeric.learning.symbols import symbol_numbers
from numeric.observations import Sequences


def level_paths(result: Learned, sequences: Sequence[Array]) -> list[Array]:
    """For each sequence that was learned from, indices into ``result.emissions``.

    A missing sample gets the level that the path takes through the gap.
    """
    model = result.closest
    if result.symbols:
        sequences = [symbol_numbers(result.symbols, one) for one in sequences]
    states = viterbi(model, Sequences(list(sequences), model.distinct[0], gaps=True))
    return np.split(
        model.labels[states], np.cumsum([len(one) for one in sequences[:-1]], dtype=int)
    )
