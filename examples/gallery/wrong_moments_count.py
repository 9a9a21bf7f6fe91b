"""Divides each sum by T."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def empirical_moments(emissions, observations):
    f = np.exp(textbook.log_densities(emissions, observations))
    pairs = [f[t:].T @ f[:-t] / len(f) for t in (1, 2, 3)]
    return textbook.empirical_moments(emissions, observations) | {"pairs": pairs}
