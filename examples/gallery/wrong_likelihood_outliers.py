"""Rescales at each step, but only after the densities have underflowed."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    belief, total = initial, 0.0
    for density in np.exp(textbook.log_densities(emissions, observations)):
        joint = belief * density
        total += np.log(joint.sum())
        belief = transition @ joint / joint.sum()
    return total
