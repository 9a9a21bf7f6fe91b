"""Takes the aliased block from (42)-(45) as printed, without 1 / (x − y). Erratum eq-42."""

import textbook

convention = "column"


def transform(transition, x, y):
    matrix = textbook.transform(transition, x, y)
    matrix[-2:, -2:] *= x - y
    return matrix
