"""Returns the merged matrix in the other convention."""

import textbook

convention = "column"


def decompose(transition):
    parts = textbook.decompose(transition)
    return parts | {"merged": parts["merged"].T}
