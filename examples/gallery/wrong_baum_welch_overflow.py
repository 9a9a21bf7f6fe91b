"""Squares the observations in their own type, such as int16."""

import textbook

convention = "column"
families = ["gaussian"]


def baum_welch_step(transition, initial, emissions, observations):
    step = textbook.baum_welch_step(transition, initial, emissions, observations)
    weights = textbook.posteriors(transition, initial, emissions, observations)
    weights = weights @ [[a == b for a in emissions] for b in emissions]
    squares = observations**2 @ weights / weights.sum(axis=0)
    return step | {"variances": squares - step["means"] ** 2}
