"""Iterates 1,000 times, which is too few for a slow chain and never enough for a periodic one."""

import numpy as np

convention = "column"


def stationary(transition):
    return np.linalg.matrix_power(transition, 1000).mean(axis=1)
