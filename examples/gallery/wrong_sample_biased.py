"""Stays in its state a little too often: one step in twenty is skipped."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def sample(transition, initial, emissions, length, seed):
    lazy = 0.95 * transition + 0.05 * np.eye(len(transition))
    return textbook.sample(lazy, initial, emissions, length, seed)
