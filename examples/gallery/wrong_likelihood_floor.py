"""Avoids log 0 by raising every probability to a floor."""

import textbook

convention = "column"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    return textbook.log_likelihood(
        transition.clip(1e-15), initial.clip(1e-15), emissions, observations
    )
