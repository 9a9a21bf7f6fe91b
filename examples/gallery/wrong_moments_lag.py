"""Counts the lags from 0."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def empirical_moments(emissions, observations):
    f = np.exp(textbook.log_densities(emissions, observations))
    pairs = [f[t:].T @ f[: len(f) - t] / (len(f) - t) for t in range(3)]
    return textbook.empirical_moments(emissions, observations) | {"pairs": pairs}
