"""Applies case (i) of Theorem 1 to every start."""

import textbook

convention = "column"


def is_minimal(transition, initial):
    return abs(textbook.decompose(transition)["delta_out"]).max() > 1e-9
