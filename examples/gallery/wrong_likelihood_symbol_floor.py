"""Gives each symbol a least probability, however rare the model makes it."""

import numpy as np
import textbook

convention = "column"
families = ["categorical"]


def log_likelihood(transition, initial, emissions, observations):
    floored = [e | {"probabilities": np.maximum(e["probabilities"], 1e-10)} for e in emissions]
    return textbook.log_likelihood(transition, initial, floored, observations)
