"""Moves the chain once before the first output."""

import textbook

convention = "column"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    return textbook.log_likelihood(transition, transition @ initial, emissions, observations)
