"""Takes the largest score in (30)."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def aliased_component(emissions, weights, observations):
    return np.argmax(textbook.component_scores(emissions, weights, observations))
