"""Compares rounded numbers with zero."""

import textbook

convention = "column"


def is_minimal(transition, initial):
    parts = textbook.decompose(transition)
    tilted = initial[-2] != parts["beta"] * initial[-2:].sum()
    return parts["delta_out"].any() and (tilted or parts["delta_in"].any())
