"""Divides by P(n̄ | j) in (4), even where that is zero."""

import numpy as np
import textbook

convention = "column"


def decompose(transition):
    parts = textbook.decompose(transition)
    into_pair = transition[-2] + transition[-1]
    excess = (transition[-2] / into_pair - parts["beta"]) * into_pair
    last = parts["beta"] * excess[-2] + (1 - parts["beta"]) * excess[-1]
    return parts | {"delta_in": np.append(excess[:-2], last)}
