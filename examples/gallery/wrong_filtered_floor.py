"""Keeps every state alive with a floor on its probability."""

import numpy as np
import textbook

convention = "column"
families = ["gaussian"]


def filtered(transition, initial, emissions, observations):
    rows, belief = [], initial
    for logs in textbook.log_densities(emissions, observations):
        joint = np.maximum(belief * np.exp(logs - logs.max()), 1e-12)
        rows.append(joint / joint.sum())
        belief = transition @ rows[-1]
    return rows
