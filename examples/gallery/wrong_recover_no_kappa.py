"""Leaves the last term out of (33)."""

import textbook

convention = "column"


def recover(merged, R2, kappa):
    return textbook.recover(merged, R2, 0.0)
