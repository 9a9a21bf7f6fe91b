"""Takes the standard deviation for the variance."""

import textbook

convention = "column"
families = ["gaussian"]


def log_likelihood(transition, initial, emissions, observations):
    narrowed = [emission | {"sd": emission["sd"] ** 0.5} for emission in emissions]
    return textbook.log_likelihood(transition, initial, narrowed, observations)
