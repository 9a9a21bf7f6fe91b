"""Subtracts the largest term in a log-sum-exp, even when that is minus infinity."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def log_product(matrix, vector):
    terms = textbook.log(matrix) + vector
    top = terms.max(axis=1)
    return top + np.log(np.exp(terms - top[:, None]).sum(axis=1))


def posteriors(transition, initial, emissions, observations):
    densities = textbook.log_densities(emissions, observations)
    alpha = [textbook.log(initial) + densities[0]]
    for density in densities[1:]:
        alpha.append(density + log_product(transition, alpha[-1]))
    return textbook.normalised(alpha + textbook.backward(transition, densities))
