"""Follows Lemma 8 as printed, where (52) lacks the condition x ≥ τ⁺. Erratum eq-52."""

import textbook

convention = "column"


def is_feasible(transition, x, y):
    (a, b), (c, d) = transition[-2:, -2:]
    if a + c < b + d:
        (a, b, c, d), x, y = (d, c, b, a), 1 - y, 1 - x
        swap = [*range(len(transition) - 2), -1, -2]
        transition = transition[swap][:, swap]
    p, q = a + c, b + d
    if x <= y or a * q >= b * p - 1e-9 or p - q < 1e-9:
        return textbook.is_feasible(transition, x, y)
    matrix = textbook.transform(transition, x, y)
    in_rectangle = min(matrix[:-2].min(), matrix[:, :-2].min()) >= -1e-9
    pole, level, bend = (a - b) / (p - q), -q / (p - q), (a * q - b * p) / (p - q) ** 2
    f, g = level - bend / (x - pole), pole - bend / (x - level)
    return in_rectangle and f - 1e-9 <= y <= g + 1e-9
