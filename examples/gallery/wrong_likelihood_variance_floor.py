"""Keeps each variance above a constant, whatever the units."""

import textbook

convention = "column"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    floored = [emission | {"sd": max(emission["sd"], 1e-6)} for emission in emissions]
    return textbook.log_likelihood(transition, initial, floored, observations)
