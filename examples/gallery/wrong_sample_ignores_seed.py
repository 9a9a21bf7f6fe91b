"""Draws from one generator that the seed never resets."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]
generator = np.random.default_rng(0)


def sample(transition, initial, emissions, length, seed):
    states = textbook.sample_states(transition, initial, length, generator)
    return textbook.sample_outputs(emissions, states, generator)
