"""Returns the posteriors, which use later outputs too."""

import textbook

convention = "column"
families = ["gaussian"]


def filtered(transition, initial, emissions, observations):
    return textbook.posteriors(transition, initial, emissions, observations)
