"""Joins several sequences into one."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def total_log_likelihood(transition, initial, emissions, sequences):
    return textbook.log_likelihood(transition, initial, emissions, np.concatenate(sequences))
