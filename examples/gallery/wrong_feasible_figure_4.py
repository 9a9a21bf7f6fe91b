"""Takes f for the upper curve and g for the lower, as Figure 4 does. Erratum figure-4."""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    transition, x, y = textbook.in_paper_order(transition, x, y)
    (a, b), (c, d) = transition[-2:, -2:]
    if a * d < b * c - 1e-9 and a + c - b - d > 1e-9:
        _, upper, lower = textbook.curves(transition, x)
        return textbook.in_rectangle(transition, x, y) and lower - 1e-9 <= y <= upper + 1e-9
    return textbook.is_feasible(transition, x, y)
