"""Weighs the two aliased states equally."""

import numpy as np
import textbook

convention = "column"


def decompose(transition):
    return textbook.parts(transition, np.float64(0.5))
