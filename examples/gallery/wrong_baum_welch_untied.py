"""Updates the outputs of the two aliased states separately."""

import textbook

convention = "column"
families = ["gaussian"]


def baum_welch_step(transition, initial, emissions, observations):
    return textbook.baum_welch_step(transition, initial, emissions, observations, tied=False)
