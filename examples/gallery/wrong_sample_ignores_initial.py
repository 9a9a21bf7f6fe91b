"""Always starts from the stationary distribution."""

import textbook

convention = "column"
families = ["gaussian"]


def sample(transition, initial, emissions, length, seed):
    return textbook.sample(transition, textbook.stationary(transition), emissions, length, seed)
