"""Leaves out the backward pass."""

import textbook

convention = "column"
families = ["gaussian"]


def posteriors(transition, initial, emissions, observations):
    densities = textbook.log_densities(emissions, observations)
    return textbook.normalised(textbook.forward(transition, initial, densities))
