"""Follows (12) as printed, with the earlier time on the row index. Erratum eq-12."""

import textbook

convention = "column"
families = ["gaussian"]


def empirical_moments(emissions, observations):
    moments = textbook.empirical_moments(emissions, observations)
    return moments | {"pairs": moments["pairs"].mT}
