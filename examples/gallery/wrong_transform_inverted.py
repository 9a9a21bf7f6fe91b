"""Computes S A S⁻¹."""

import numpy as np
import textbook

convention = "column"


def transform(transition, x, y):
    mixing = textbook.mixing(transition, x, y)
    return mixing @ transition @ np.linalg.inv(mixing)
