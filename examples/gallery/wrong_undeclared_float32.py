"""Computes in single precision without declaring it."""

import numpy as np
import textbook

convention = "column"


def decompose(transition):
    return textbook.decompose(transition.astype(np.float32))
