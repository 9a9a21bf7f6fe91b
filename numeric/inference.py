"""The likelihood of observations, and what they say of the hidden states."""

from collections.abc import Sequence
from fractions import Fraction
from math import exp, fsum, log
from sys import float_info
from typing import Any

import numpy as np

from numeric._arithmetic.arrays import Array, Number, to_flint
from numeric._compiled.decoding import trace_back
from numeric.emissions import Categorical, output_table
from numeric.errors import InputError
from numeric.model import HMM
from numeric.observations import Observations, Sequences, as_sequences, check_cells
from numeric.smoothing import Decoder, Filter, ForwardPass, Parameters, Smoother, possible

MAX_EXACT_LENGTH = 10_000
"""Observations in an exact likelihood, whose digits grow with their number."""


def log_likelihood(model: HMM | Parameters, y: Observations) -> float:
    """The log of the density (34) of one sequence, or of a list of independent ones.

    It is minus infinity if the model cannot produce `y`, and 0 if `y` is empty.
    """
    walk, sequences = Filter(model), as_sequences(y, model.distinct[0])
    rows = np.empty((min(walk.length, sequences.length), walk.width))
    return fsum([walk.advance(block, rows) for block in sequences.blocks(walk.length)])


def likelihood(model: HMM, y: Observations) -> Number:
    """(34) itself: a Fraction if the chain and its categorical outputs are exact."""
    sequences = as_sequences(y, model.emissions[0])
    if (
        model.exact
        and not sequences.gaps
        and all(isinstance(e, Categorical) and e.exact for e in model.emissions)
    ):
        return _exact_likelihood(model, sequences)
    logarithm = log_likelihood(model, sequences)
    if log(float_info.min) <= logarithm <= log(float_info.max) or np.isneginf(logarithm):
        return exp(logarithm)
    raise InputError(f"exp({logarithm:.6g}) does not fit a float; use log_likelihood")


def posteriors(model: HMM | Parameters, y: Observations) -> Array:
    """P(X_t = i | Y), with a row for each t. The rows of several sequences follow each other."""
    sequences = as_sequences(y, model.distinct[0])
    result = _table(model, sequences)
    for block, rows in Smoother(model, sequences).backwards():
        result[block.start : block.start + len(rows)] = rows[:, : result.shape[1]]
    return np.minimum(result, 1, out=result)


def filtered(model: HMM | Parameters, y: Observations) -> Array:
    """P(X_t = i | Y_0, ..., Y_t), laid out like `posteriors`."""
    walk, sequences = Filter(model), as_sequences(y, model.distinct[0])
    result = _table(model, sequences)
    for block in sequences.blocks(walk.length):
        rows = np.empty((len(block.last), walk.width))
        possible(walk.advance(block, rows))
        np.maximum(rows, 0, out=rows)
        rows /= np.einsum("ti->t", rows)[:, None]
        result[block.start : block.start + len(rows)] = rows[:, : walk.n]
    return result


def viterbi(model: HMM | Parameters, y: Observations) -> Array:
    """A most probable path of states, counted from 0. Those of several sequences follow each other.

    Paths through aliased states often tie, and then any of them may be returned.
    """
    walk, sequences = Decoder(model), as_sequences(y, model.distinct[0])
    check_cells(sequences.length, f"a path of {sequences.length:,} states")
    path, following = np.empty(sequences.length, dtype=np.int64), 0
    for block, scores in reversed(ForwardPass(walk, sequences)):
        trace_back(walk.chain, block.last, scores, following, path[block.start :])
        following = int(path[block.start])
    return path


def _table(model: HMM | Parameters, sequences: Sequences) -> Array:
    length, n = sequences.length, len(model.labels)
    check_cells(length * n, f"a table of {length:,} observations by {n:,} states")
    return np.empty((length, n))


def _exact_likelihood(model: HMM, sequences: Sequences) -> Fraction:
    if sequences.length > MAX_EXACT_LENGTH:
        raise InputError(
            f"an exact likelihood takes at most {MAX_EXACT_LENGTH:,} observations, not"
            f" {sequences.length:,}; use log_likelihood"
        )
    outputs: Sequence[Any] = model.emissions
    # Whole numbers over one denominator: reducing fractions at each step would cost far more.
    transition, step = to_flint(model.transition).numer_denom()
    start, first = to_flint(model.initial[:, None]).numer_denom()
    densities, output = to_flint(output_table(outputs)).numer_denom()
    numerator, denominator, prior = 1, output**sequences.length, start * 1
    for block in sequences.blocks(MAX_EXACT_LENGTH):
        for symbol, last in zip(block.values.astype(int).tolist(), block.last, strict=True):
            for state in range(model.n):
                prior[state, 0] *= densities[state, symbol]
            numerator *= sum(prior.entries()) if last else 1
            denominator *= first if last else step
            prior = start * 1 if last else transition * prior
    return Fraction(int(numerator), int(denominator))
