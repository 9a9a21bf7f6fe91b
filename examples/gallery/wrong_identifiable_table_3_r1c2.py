"""Takes the second cell of Table 3 for a block that is a multiple of the identity.

Errata table-3-r1c2 and algorithm-1.
"""

import textbook

convention = "column"


def is_identifiable(transition):
    (a, b), (c, d) = transition[-2:, -2:]
    block = [(0, 1), (0, -1)] if b == c == 0 and a == d else textbook.block_normals(transition)
    pinned = textbook.is_pinned(transition, textbook.outer_normals(transition) + block)
    return pinned and textbook.is_minimal(transition, textbook.stationary(transition))
