"""Forgets the condition x > y."""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    return textbook.transform(transition, x, y).min() >= -1e-9
