"""Avoids 0/0 in the smoother by taking whatever is close to 0 for 0."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def posteriors(transition, initial, emissions, observations):
    rows = textbook.filtered(transition, initial, emissions, observations)
    for t in range(len(rows) - 2, -1, -1):
        predicted = transition @ rows[t]
        ratios = rows[t + 1] / np.where(np.isclose(predicted, 0), np.inf, predicted)
        rows[t] *= ratios @ transition
        rows[t] /= rows[t].sum()
    return rows
