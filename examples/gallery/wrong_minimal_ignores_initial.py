"""Applies case (ii) of Theorem 1 to every start."""

import textbook

convention = "column"


def is_minimal(transition, initial):
    return textbook.is_minimal(transition, textbook.stationary(transition))
