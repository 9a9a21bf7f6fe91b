"""Follows Table 3 as printed for a block that is a multiple of the identity.

Both cells that apply are taken. Errata table-3-r1c2 and algorithm-1.
"""

import textbook

convention = "column"


def is_identifiable(transition):
    (a, b), (c, d) = transition[-2:, -2:]
    normals = textbook.outer_normals(transition) + textbook.block_normals(transition)
    if b == c == 0 and a == d:
        normals += [(0, 1), (0, -1), (1, 0)]
    minimal = textbook.is_minimal(transition, textbook.stationary(transition))
    return minimal and textbook.is_pinned(transition, normals)
