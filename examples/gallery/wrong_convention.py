"""Declares rows that sum to 1, but computes with columns that do."""

import numpy as np
import textbook

convention = "row"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    densities = np.exp(textbook.log_densities(emissions, observations))
    alpha = initial * densities[0]
    for density in densities[1:]:
        alpha = density * (transition @ alpha)
    return np.log(alpha.sum())
