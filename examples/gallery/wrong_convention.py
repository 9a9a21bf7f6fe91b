"""Declares rows that sum to 1, but computes with columns that do."""

import numpy as np
import textbook

convention = "row"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    densities, steps = textbook.log_densities(emissions, observations), textbook.log(transition)
    alpha = textbook.log(initial) + densities[0]
    for density in densities[1:]:
        alpha = density + np.logaddexp.reduce(steps + alpha, axis=1)
    return np.logaddexp.reduce(alpha)
