"""Takes (45) in its rearranged form, whose last term has the wrong sign.

Erratum c1-45-rearranged.
"""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    transition, x, y = textbook.in_paper_order(transition, x, y)
    (a, b), (c, d) = transition[-2:, -2:]
    entries = textbook.transform(transition, x, y)
    entries[-1, -1] = y * (b - a + x * (a + c - b - d)) + b - (b + d) * x
    return x > y and entries.min() >= -1e-9
