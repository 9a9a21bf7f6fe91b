"""Follows (46) as printed, whose τ⁰ is 0/0 if the block is a multiple of the identity.

Erratum eq-46.
"""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    (a, b), (c, d) = transition[-2:, -2:]
    if a + c == b + d > 0 and a >= b:
        alpha = a / (a + c), b / (b + d)
        tau = alpha[1] / (1 - (alpha[0] - alpha[1]))
        if not y - 1e-9 <= tau <= x + 1e-9:
            return False
    return textbook.is_feasible(transition, x, y)
