"""Uses a threshold of 1/T, which falls faster than the noise."""

import textbook

convention = "column"
families = ["gaussian"]


def detect_aliasing(emissions, weights, observations):
    sigma = textbook.estimates(emissions, weights, observations)["sigma"]
    return sigma >= 1 / len(observations)
