"""Puts each state on some best path, but not all on the same one."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def viterbi(transition, initial, emissions, observations):
    densities = textbook.log_densities(emissions, observations)
    past = textbook.forward(transition, initial, densities, np.maximum)
    future = np.zeros_like(past)
    for t in range(len(past) - 2, -1, -1):
        future[t] = (textbook.log(transition.T) + densities[t + 1] + future[t + 1]).max(axis=1)
    return (past + future).argmax(axis=1)
