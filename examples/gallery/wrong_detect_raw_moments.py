"""Takes the singular value of the raw moments, with the kernel still in them."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def detect_aliasing(emissions, weights, observations):
    first, second, _ = textbook.empirical_moments(emissions, observations)["pairs"]
    return np.linalg.norm(second - first @ first, 2) >= 2 * len(observations) ** (-1 / 3)
