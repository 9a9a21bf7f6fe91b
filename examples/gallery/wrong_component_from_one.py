"""Counts the components from 1."""

import textbook

convention = "column"
families = ["gaussian"]


def aliased_component(emissions, weights, observations):
    return textbook.aliased_component(emissions, weights, observations) + 1
