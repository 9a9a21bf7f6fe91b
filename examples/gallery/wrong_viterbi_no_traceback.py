"""Takes the best score at each time, and never traces back."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def viterbi(transition, initial, emissions, observations):
    densities = textbook.log_densities(emissions, observations)
    return textbook.forward(transition, initial, densities, np.maximum).argmax(axis=1)
