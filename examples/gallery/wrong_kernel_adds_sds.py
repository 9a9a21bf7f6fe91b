"""Adds the standard deviations where the variances add."""

import numpy as np

convention = "column"
families = ["gaussian"]


def kernel(emissions):
    means, sds = np.transpose([(emission["mean"], emission["sd"]) for emission in emissions])
    spread = np.add.outer(sds, sds) / 2**0.5
    z = np.subtract.outer(means, means) / spread
    return np.exp(-(z**2) / 2) / (spread * (2 * np.pi) ** 0.5)
