"""Takes the sufficient condition of C.3 for a necessary one, and so ignores the block."""

import textbook

convention = "column"


def is_identifiable(transition):
    return len(textbook.outer_normals(transition)) == 4
