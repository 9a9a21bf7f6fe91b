"""Takes the eigenvector on the wrong side of the matrix."""

import numpy as np

convention = "column"


def stationary(transition):
    values, vectors = np.linalg.eig(transition.T)
    vector = vectors[:, abs(values - 1).argmin()].real
    return vector / vector.sum()
