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
from numeric.observations import Observations, Sequences, as_sequences, block_length, check_cells
from numeric.smoothing import Decoder, Filter, ForwardPass, Parameters, laid_out, possible

MAX_EXACT_LENGTH = 10_000
"""Observations in an exact likelihood, whose digits grow with their number."""


def log_likelihood(model: HMM | Parameters, y: Observations) -> float:
    """The log of the density (34) of one sequence, or of a list of independent ones.

    It is minus infinity if the model cannot produce `y`, and 0 if `y` is empty.
    """
    walk, sequences = laid_out(Filter, model), as_sequences(y, model.distinct[0])
    blocks, prior = sequences.blocks(block_length(walk.width)), walk.chain.start.copy()
    return fsum([walk.advance(block, prior) for block in blocks])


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
    walk, sequences = laid_out(Filter, model), as_sequences(y, model.distinct[0])
    result, work = _table(model, sequences), np.zeros((4, walk.width))
    for block, rows in reversed(ForwardPass(walk, sequences, result)):
        walk.retreat(block, rows, work)
    return result


def filtered(model: HMM | Parameters, y: Observations) -> Array:
    """P(X_t = i | Y_0, ..., Y_t), laid out like `posteriors`."""
    walk, sequences = laid_out(Filter, model), as_sequences(y, model.distinct[0])
    result, prior = _table(model, sequences), walk.chain.start.copy()
    for block in sequences.blocks(block_length(walk.width)):
        rows = result[block.start : block.start + len(block.last)]
        possible(walk.advance(block, prior, rows))
        np.maximum(rows, 0, out=rows)
        rows /= np.einsum("ti->t", rows)[:, None]
    return result


def viterbi(model: HMM | Parameters, y: Observations) -> Array:
    """A most probable path of states, counted from 0. Those of several sequences follow each other.

    Paths through aliased states often tie, and then any of them may be returned.
    """
    walk, sequences = laid_out(Decoder, model), as_sequences(y, model.distinct[0])
    check_cells(sequences.length, f"a path of {sequences.length:,} states")
    path = np.empty(sequences.length, dtype=np.int64)
    for block, pointers in reversed(ForwardPass(walk, sequences)):
        trace_back(pointers, path[block.start :])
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
