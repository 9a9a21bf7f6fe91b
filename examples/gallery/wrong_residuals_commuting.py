"""Writes the two middle terms of (19) as one, though the matrices do not commute."""

import textbook

convention = "column"


def residuals(kernel, weights, pairs, triples):
    m1, m2, m3 = textbook.kernel_free(kernel, weights, pairs)
    r3 = m3 - 2 * m2 @ m1 + m1 @ m1 @ m1
    return textbook.residuals(kernel, weights, pairs, triples) | {"R3": r3}
