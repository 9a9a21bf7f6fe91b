"""Wants every entry of A_H to be positive."""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    return x > y and textbook.transform(transition, x, y).min() > 1e-9
