"""Passes the variance where the generator wants the standard deviation."""

import textbook

convention = "column"
families = ["gaussian"]


def sample(transition, initial, emissions, length, seed):
    widened = [emission | {"sd": emission["sd"] ** 2} for emission in emissions]
    return textbook.sample(transition, initial, widened, length, seed)
