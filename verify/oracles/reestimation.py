"""One EM update of a Gaussian model, from the posterior probability of every hidden path."""

from itertools import pairwise, product
from typing import Any

import numpy as np
from mpmath import mp

from numeric.model import HMM
from verify.oracles.chain import initial
from verify.oracles.densities import DIGITS, log_density, real
from verify.oracles.exact import Array, labels


def reestimated(model: HMM, y: Array, least: float) -> dict[str, Any] | None:
    """The new transition, initial, means and variances in mpf. Equal outputs stay tied.

    None if some state is left fewer than `least` times on average, so that the data say too little.
    """
    n, outputs = model.n, np.array(labels(model))
    with mp.workdps(DIGITS):
        start = list(map(real, initial(model)))
        step = [list(map(real, row)) for row in model.transition]
        f = [[mp.exp(log_density(emission, point)) for emission in model.emissions] for point in y]
        visits, moves = np.zeros((len(y), n), dtype=object), np.zeros((n, n), dtype=object)
        for path in product(range(n), repeat=len(y)):
            factors = [start[path[0]], *(step[i][j] for j, i in pairwise(path))]
            if all(factors):
                weight = mp.fprod([*factors, *(f[t][state] for t, state in enumerate(path))])
                visits[range(len(y)), path] += weight
                for j, i in pairwise(path):
                    moves[i, j] += weight
        if min(moves.sum(axis=0)) <= least * visits[0].sum():
            return None
        shares = visits @ (outputs[:, None] == outputs).astype(object)
        shares, values = shares / shares.sum(axis=0), np.array(list(map(real, y.tolist())))
        means = values @ shares
        return {
            "transition": moves / moves.sum(axis=0),
            "initial": visits[0] / visits[0].sum(),
            "means": means,
            "variances": (shares * (values[:, None] - means) ** 2).sum(axis=0),
        }
