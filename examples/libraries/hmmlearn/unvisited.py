import numpy as np
from hmmlearn.hmm import GaussianHMM

model = GaussianHMM(2, n_iter=1, init_params="st", random_state=0)
model.means_, model.covars_ = np.array([[0.0], [1000.0]]), np.ones((2, 1))
means = model.fit(np.array([[-1.0], [0.0], [1.0]] * 10)).means_
print("NaN" if np.isnan(means).any() else "a number", "in place of a number")
