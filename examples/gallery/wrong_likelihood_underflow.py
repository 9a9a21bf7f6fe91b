"""Multiplies probabilities without rescaling them."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    densities = np.exp(textbook.log_densities(emissions, observations))
    alpha = initial * densities[0]
    for density in densities[1:]:
        alpha = density * (transition @ alpha)
    return textbook.log(alpha.sum())
