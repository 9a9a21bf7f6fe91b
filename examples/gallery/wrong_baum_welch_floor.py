"""Raises the transitions to a floor before it counts them."""

import textbook

convention = "column"
families = ["gaussian"]


def baum_welch_step(transition, initial, emissions, observations):
    return textbook.baum_welch_step(transition.clip(1e-20), initial, emissions, observations)
