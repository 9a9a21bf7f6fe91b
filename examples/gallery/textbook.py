"""Every operation in plain NumPy, done right. Each wrong_*.py beside it changes one thing.

The arithmetic stays in the type of the inputs, which textbook_float32.py relies on.
"""

import math

import numpy as np

convention = "column"
families = ["gaussian", "poisson", "categorical", "vector-gaussian"]


def tolerance(array):
    return np.sqrt(np.finfo(array.dtype).eps) / 8


def checked(transition):
    if transition.shape[0] != transition.shape[1]:
        raise ValueError("the transition matrix is not square")
    if not (transition >= 0).all() or (abs(transition.sum(axis=0) - 1) > 1e-4).any():
        raise ValueError("the transition matrix is not stochastic")
    return transition


def log(array):
    with np.errstate(divide="ignore"):
        return np.log(array)


def log_densities(emissions, observations, dtype=float):
    """One row for each time, one column for each emission."""
    y = observations.astype(dtype)
    if np.isnan(y).any():
        raise ValueError("an observation is NaN")
    columns = []
    for emission in emissions:
        if emission["family"] == "categorical":
            column = log(np.array(emission["probabilities"], dtype))[observations]
        elif emission["family"] == "poisson":
            factorials = np.array([math.lgamma(count + 1) for count in y], dtype)
            column = y * math.log(emission["rate"]) - emission["rate"] - factorials
        else:
            scale = emission.get("sd") or np.linalg.cholesky(emission["covariance"])
            scale = np.atleast_2d(scale).astype(dtype)
            offsets = (y - np.array(emission["mean"], dtype)).reshape(len(y), -1)
            z = offsets @ np.linalg.inv(scale).T
            constant = log(scale.diagonal()).sum() + len(scale) * math.log(2 * math.pi) / 2
            column = -(z**2).sum(axis=1) / 2 - constant
        columns.append(column)
    return np.stack(columns, axis=1)


def stationary(transition):
    n = len(checked(transition))
    reach = np.linalg.matrix_power((transition > 0) | np.eye(n, dtype=bool), n)
    if not reach.all(axis=1).any():
        raise ValueError("the stationary distribution is not unique")
    return np.linalg.solve(np.eye(n, dtype=transition.dtype) - transition + 1, np.ones(n, "f"))


def forward(transition, initial, densities, add=np.logaddexp):
    steps, alpha = log(checked(transition)), densities.copy()
    alpha[0] += log(initial)
    for t in range(1, len(alpha)):
        alpha[t] += add.reduce(steps + alpha[t - 1], axis=1)
    return alpha


def backward(transition, densities):
    steps, beta = log(transition), np.zeros_like(densities)
    for t in range(len(beta) - 2, -1, -1):
        beta[t] = np.logaddexp.reduce(steps.T + densities[t + 1] + beta[t + 1], axis=1)
    return beta


def normalised(logs):
    weights = np.exp(logs - logs.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def log_likelihood(transition, initial, emissions, observations):
    densities = log_densities(emissions, observations, transition.dtype)
    return np.logaddexp.reduce(forward(transition, initial, densities)[-1])


def total_log_likelihood(transition, initial, emissions, sequences):
    return sum(log_likelihood(transition, initial, emissions, y) for y in sequences)


def posteriors(transition, initial, emissions, observations):
    densities = log_densities(emissions, observations, transition.dtype)
    return normalised(forward(transition, initial, densities) + backward(transition, densities))


def filtered(transition, initial, emissions, observations):
    densities = log_densities(emissions, observations, transition.dtype)
    return normalised(forward(transition, initial, densities))


def viterbi(transition, initial, emissions, observations):
    densities = log_densities(emissions, observations, transition.dtype)
    scores = forward(transition, initial, densities, np.maximum)
    path = [scores[-1].argmax()]
    for row in scores[-2::-1]:
        path.append((log(transition[path[-1]]) + row).argmax())
    return path[::-1]


def baum_welch_step(transition, initial, emissions, observations, tied=True):
    densities = log_densities(emissions, observations, transition.dtype)
    alpha, beta = forward(transition, initial, densities), backward(transition, densities)
    steps = (densities + beta)[1:, :, None] + log(transition) + alpha[:-1, None, :]
    counts = normalised(steps.reshape(len(steps), -1)).sum(axis=0).reshape(transition.shape)
    weights = normalised(alpha + beta)
    shared = (
        weights @ np.array([[a == b for a in emissions] for b in emissions]) if tied else weights
    )
    if not counts.sum(axis=0).all():
        raise ValueError("a state has no data")
    y = observations.astype(transition.dtype)[:, None]
    means = (shared * y).sum(axis=0) / shared.sum(axis=0)
    variances = (shared * (y - means) ** 2).sum(axis=0) / shared.sum(axis=0)
    if not variances.all():
        raise ValueError("a state's data have no spread")
    return {
        "transition": counts / counts.sum(axis=0),
        "initial": weights[0],
        "means": means,
        "variances": variances,
    }


def sample_states(transition, initial, length, rng):
    sums = np.cumsum(np.column_stack([checked(transition), initial]), axis=0)
    moves = [np.searchsorted(column[:-1], rng.random(length)).tolist() for column in sums.T]
    states = [len(initial)]
    for t in range(length):
        states.append(moves[states[-1]][t])
    return np.array(states[1:])


def sample_outputs(emissions, states, rng):
    outputs = np.zeros(len(states))
    for state, emission in enumerate(emissions):
        count = np.sum(states == state)
        if emission["family"] == "gaussian":
            drawn = rng.normal(emission["mean"], emission["sd"], count)
        elif emission["family"] == "poisson":
            drawn = rng.poisson(emission["rate"], count)
        else:
            drawn = rng.choice(len(emission["probabilities"]), count, p=emission["probabilities"])
        outputs[states == state] = drawn
    return outputs


def sample(transition, initial, emissions, length, seed):
    rng = np.random.default_rng(seed)
    return sample_outputs(emissions, sample_states(transition, initial, length, rng), rng)


def lifts(n, beta):
    """B, C_β, b and c_β."""
    merge = np.eye(n - 1, n, dtype=beta.dtype)
    merge[-1, -1] = 1
    split = merge.T.copy()
    split[-2:, -1] = beta, 1 - beta
    b, c = np.zeros((2, n), beta.dtype)
    b[-2:], c[-2:] = (1, -1), (1 - beta, -beta)
    return merge, split, b, c


def parts(transition, beta):
    merge, split, b, c = lifts(len(transition), beta)
    return {
        "beta": beta,
        "merged": merge @ transition @ split,
        "delta_out": merge @ transition @ b,
        "delta_in": c @ transition @ split,
        "kappa": c @ transition @ b,
    }


def decompose(transition):
    pi = stationary(transition)
    return parts(transition, pi[-2] / (pi[-2] + pi[-1]))


def is_minimal(transition, initial):
    found, small = decompose(transition), tolerance(transition)
    tilted = abs(initial[-2] - found["beta"] * initial[-2:].sum()) > small
    return abs(found["delta_out"]).max() > small and (
        tilted or abs(found["delta_in"]).max() > small
    )


def mixing(transition, x, y):
    """S(x, y)."""
    matrix = np.eye(len(checked(transition)), dtype=transition.dtype)
    matrix[-2:, -2:] = [[x, y], [1 - x, 1 - y]]
    return matrix


def transform(transition, x, y):
    if x == y:
        raise ValueError("S is singular")
    matrix = mixing(transition, x, y)
    return np.linalg.solve(matrix, transition @ matrix)


def is_feasible(transition, x, y):
    return x > y and transform(transition, x, y).min() >= -tolerance(transition)


def in_paper_order(transition, x, y):
    """Exchange the aliased states if need be, so that P(n̄ | n−1) ≥ P(n̄ | n)."""
    if transition[-2:, -2].sum() >= transition[-2:, -1].sum():
        return transition, x, y
    swap = [*range(len(transition) - 2), -1, -2]
    return transition[swap][:, swap], 1 - y, 1 - x


def in_rectangle(transition, x, y):
    """Whether A_H is non-negative outside the aliased block."""
    matrix = transform(transition, x, y)
    return x > y and min(matrix[:-2].min(), matrix[:, :-2].min()) >= -tolerance(transition)


def curves(transition, x):
    """The pole of f, then f(x) and g(x) of (54) and (53), for P(n̄ | n−1) > P(n̄ | n)."""
    (a, b), (c, d) = transition[-2:, -2:]
    gap = a + c - b - d
    pole, level, bend = (a - b) / gap, -(b + d) / gap, (a * d - b * c) / gap**2
    return pole, level - bend / (x - pole), pole - bend / (x - level)


def outer_normals(transition):
    """Tables 1 and 2. A step s away from (1, 0) is feasible if g · s ≥ 0 for each normal g."""
    sides = (transition[:-2, -2:] > 0).tolist(), (transition[-2:, :-2].T > 0).tolist()
    cells = (
        ([False, True] in sides[0], (-1, 0)),
        ([True, False] in sides[0], (0, 1)),
        ([True, False] in sides[1], (1, 0)),
        ([False, True] in sides[1], (0, -1)),
    )
    return [normal for applies, normal in cells if applies]


def block_normals(transition):
    """Tables 3 and 4. A block that is a multiple of the identity gives no constraint."""
    (a, b), (c, d) = transition[-2:, -2:]
    normals = [(-b, -c)] * int(a == 0) + [(b, c)] * int(d == 0)
    for entry, opposite, axis in (c, b, np.array([1, 0])), (b, c, np.array([0, 1])):
        if entry == 0 and a != d:
            normals.append((a - d) * axis)
        elif entry == 0 and opposite > 0:
            normals += [axis, -axis]
    return normals


def is_pinned(transition, normals):
    """Whether no step is feasible. If one is, then so is one along a boundary."""
    (_, b), (c, _) = transition[-2:, -2:]
    steps = [(1, 0), (0, 1)] + [(c, -b)] * int(b * c > 0)
    slopes = np.reshape(normals, (-1, 2)) @ np.transpose(steps)
    small = tolerance(transition)
    return (slopes < -small).any(axis=0).all() and (slopes > small).any(axis=0).all()


def is_identifiable(transition):
    normals = outer_normals(checked(transition)) + block_normals(transition)
    return is_minimal(transition, stationary(transition)) and is_pinned(transition, normals)


def kernel(emissions, dtype=float):
    if emissions[0]["family"] != "gaussian":
        size = len(emissions[0].get("probabilities", range(400)))
        table = np.exp(log_densities(emissions, np.arange(size), dtype))
        return table.T @ table
    # The integral of f_i f_j is the density at 0 of the difference of the two variables.
    differences = [
        {
            "family": "gaussian",
            "mean": np.subtract(one["mean"], other["mean"]),
            "covariance": _covariance(one) + _covariance(other),
        }
        for one in emissions
        for other in emissions
    ]
    values = log_densities(differences, np.zeros((1, np.size(emissions[0]["mean"]))), dtype)
    return np.exp(values).reshape(len(emissions), -1)


def _covariance(emission):
    return np.atleast_2d(emission["sd"] ** 2 if "sd" in emission else emission["covariance"])


def population_moments(transition, emissions):
    seen = kernel(emissions, transition.dtype)[:-1]
    start = stationary(transition)[:, None] * seen.T
    powers = [np.linalg.matrix_power(transition, t) for t in (1, 2, 3)]
    return {
        "pairs": np.array([seen @ power @ start for power in powers]),
        "triples": np.array([seen @ (transition * row) @ transition @ start for row in seen]),
    }


def empirical_moments(emissions, observations, dtype=float):
    f = np.exp(log_densities(emissions, observations, dtype))
    return {
        "pairs": np.array([f[t:].T @ f[:-t] / (len(f) - t) for t in (1, 2, 3)]),
        "triples": np.einsum("tc,ti,tj->cij", f[1:-1], f[2:], f[:-2]) / (len(f) - 2),
    }


def kernel_free(kernel, weights, moments):
    inverse = np.linalg.inv(kernel)
    return inverse @ moments @ inverse / weights


def residuals(kernel, weights, pairs, triples):
    m1, m2, m3 = kernel_free(kernel, weights, pairs)
    r2 = m2 - m1 @ m1
    return {
        "R2": r2,
        "R3": m3 - m2 @ m1 - m1 @ m2 + m1 @ m1 @ m1,
        "F": kernel_free(kernel, weights, triples) - (m1 * kernel[:, None]) @ m1,
        "sigma": np.linalg.norm(r2, 2),
    }


def recover(merged, R2, kappa, largest_gamma=2**0.5):
    """Maximise h on a grid, and again on finer grids around the best point."""
    left, values, right = np.linalg.svd(R2)
    u, sigma, v = left[:, 0], values[0], right[0]
    merge, _, b, _ = lifts(len(merged) + 1, sigma)
    best = reach = np.array([largest_gamma, 1]) / 2
    for _ in range(8):
        axes = np.linspace(np.maximum(best - reach, 1e-6), best + reach, 41).T
        axes = np.minimum(axes, [[largest_gamma], [1]]).astype(merged.dtype)
        gamma, beta = (grid.reshape(-1, 1, 1) for grid in np.meshgrid(*axes))
        (_, split0, _, c0), (_, split1, _, c1) = (lifts(len(b), sigma * 0 + k) for k in (0, 1))
        split, c = split0 + beta * (split1 - split0), c0 + beta * (c1 - c0)
        matrices = split @ (merged @ merge + gamma * u[:, None] * c)
        matrices += b[:, None] * (sigma / gamma * (v @ merge) + kappa * c)
        k = (gamma * matrices).min(axis=(1, 2)).argmax()
        best, reach = np.array([gamma[k].item(), beta[k].item()]), reach / 3
    return matrices[k]


def estimates(emissions, weights, observations):
    gram = kernel(emissions, weights.dtype)
    moments = empirical_moments(emissions, observations, weights.dtype)
    merged = kernel_free(gram, weights, moments["pairs"][0])
    return {"kernel": gram, "merged": merged, **residuals(gram, weights, **moments)}


def detect_aliasing(emissions, weights, observations):
    return estimates(emissions, weights, observations)["sigma"] >= 2 * len(observations) ** (-1 / 3)


def component_scores(emissions, weights, observations):
    found = estimates(emissions, weights, observations)
    return [((found["F"] - row[:, None, None] * found["R2"]) ** 2).sum() for row in found["kernel"]]


def aliased_component(emissions, weights, observations):
    return np.argmin(component_scores(emissions, weights, observations))


def stochastic(matrix):
    return matrix.clip(0) / matrix.clip(0).sum(axis=0)


def learn(emissions, weights, observations):
    order = list(range(len(emissions)))
    if not detect_aliasing(emissions, weights, observations):
        merged = estimates(emissions, weights, observations)["merged"]
        return {"transition": stochastic(merged), "components": order}
    order.append(order.pop(aliased_component(emissions, weights, observations)))
    found = estimates([emissions[k] for k in order], weights[order], observations)
    kappa = (found["R3"] * found["R2"]).sum() / (found["R2"] ** 2).sum()
    transition = stochastic(recover(found["merged"], found["R2"], kappa))
    return {"transition": transition, "components": [*order, order[-1]]}
