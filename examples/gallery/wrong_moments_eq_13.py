"""Follows (13) as printed, with the earlier time on the row index. Erratum eq-13."""

import textbook

convention = "column"
families = ["gaussian"]


def population_moments(transition, emissions):
    moments = textbook.population_moments(transition, emissions)
    return moments | {"triples": moments["triples"].mT}
