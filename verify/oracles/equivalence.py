"""Equivalence and minimality by exact linear algebra on reachable and observable subspaces.

Distinct Gaussian or Poisson densities are linearly independent, however many there are, so each
acts as a symbol of its own. Categorical outputs need not be, and keep their real symbols.
"""

from collections.abc import Sequence
from typing import Any

from flint import fmpq_mat

from numeric.emissions import Categorical, Emission
from numeric.errors import InputError
from numeric.model import HMM
from verify.oracles.chain import initial
from verify.oracles.exact import labels, rational_matrix


def equivalent(a: HMM, b: HMM) -> bool:
    """Whether the two models give every sequence the same probability (34).

    The difference of the two probabilities is linear in a vector on the disjoint union of their
    states, so it is enough that it vanishes on a basis of the vectors that sequences reach.
    """
    left, right = _exact_transition(a).tolist(), _exact_transition(b).tolist()
    union = fmpq_mat([row + [0] * b.n for row in left] + [[0] * a.n + row for row in right])
    step = union.transpose()
    operators = [_diagonal(weights) * step for weights in _symbols(a.emissions + b.emissions)]
    reached = _closure(rational_matrix([[*initial(a), *initial(b)]]), operators)
    return not any((reached * fmpq_mat([[1]] * a.n + [[-1]] * b.n)).entries())


def dimension(model: HMM) -> int:
    """The rank of the pairing of reachable with observable vectors, each output being a symbol.

    The output laws fix this number, and it never exceeds the number of states. So no equivalent
    model has fewer states than this; for categorical outputs, none with the same outputs.
    """
    transition, outputs = _exact_transition(model), labels(model)
    projections = [_diagonal([int(s == label) for s in outputs]) for label in set(outputs)]
    reachable = _closure(rational_matrix([initial(model)]), [*projections, transition.transpose()])
    observable = _closure(fmpq_mat([[1] * model.n]), [*projections, transition])
    return int((observable * reachable.transpose()).rank())


def minimal(model: HMM) -> bool:
    """Whether no equivalent model has fewer states; if categorical, none with the same outputs.

    It decides every model with at most one aliased pair and linearly independent outputs. With
    more aliasing the smaller realisation may need negative entries, and it raises InputError.
    """
    distinct = list(dict.fromkeys(model.emissions))
    rank = dimension(model)
    if rank < model.n:
        # Either a state is never visited, or each output spans one dimension, and then the
        # outputs themselves form a Markov chain.
        if len(distinct) >= model.n - 1:
            return False
        raise InputError(f"rank {rank} does not decide minimality with more than one aliased pair")
    if rational_matrix(_symbols(distinct)).rank() < len(distinct):
        raise InputError("the categorical outputs are linearly dependent, so rank does not decide")
    return True


def _exact_transition(model: HMM) -> fmpq_mat:
    if not model.exact:
        raise InputError("equivalence and minimality need an exact model, not one of floats")
    return rational_matrix(model.transition)


def _symbols(emissions: Sequence[Emission]) -> list[list[Any]]:
    """For each symbol, the probability that each state emits it."""
    tables: list[dict[object, Any]] = [
        dict(enumerate(f.probabilities)) if isinstance(f, Categorical) else {f: 1}
        for f in emissions
    ]
    alphabet = dict.fromkeys(symbol for table in tables for symbol in table)
    return [[table.get(symbol, 0) for table in tables] for symbol in alphabet]


def _diagonal(entries: Sequence[Any]) -> fmpq_mat:
    matrix = fmpq_mat(len(entries), len(entries))
    for i, entry in enumerate(rational_matrix([entries]).entries()):
        matrix[i, i] = entry
    return matrix


def _closure(rows: fmpq_mat, operators: list[fmpq_mat]) -> fmpq_mat:
    """A basis of the least space of rows that holds `rows` and that every operator keeps."""
    width = rows.ncols()
    while True:
        images = [rows, *(rows * operator for operator in operators)]
        entries = [entry for image in images for entry in image.entries()]
        echelon, rank = fmpq_mat(len(entries) // width, width, entries).rref()
        if rank == rows.nrows():
            return rows
        rows = fmpq_mat(rank, width, [echelon[i, j] for i in range(rank) for j in range(width)])
        if rank == width:
            return rows
