"""Uses a constant threshold, which Lemma 6 as printed allows. Erratum lemma-6."""

import textbook

convention = "column"
families = ["gaussian"]


def detect_aliasing(emissions, weights, observations):
    return textbook.estimates(emissions, weights, observations)["sigma"] >= 2
