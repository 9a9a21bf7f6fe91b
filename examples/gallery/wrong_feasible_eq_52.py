"""Follows Lemma 8 as printed, where (52) lacks the condition x ≥ τ⁺. Erratum eq-52."""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    transition, x, y = textbook.in_paper_order(transition, x, y)
    (a, b), (c, d) = transition[-2:, -2:]
    if a * d >= b * c - 1e-9 or a + c - b - d < 1e-9:
        return textbook.is_feasible(transition, x, y)
    _, f, g = textbook.curves(transition, x)
    return textbook.in_rectangle(transition, x, y) and f - 1e-9 <= y <= g + 1e-9
