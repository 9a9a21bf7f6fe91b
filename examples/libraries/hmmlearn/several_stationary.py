import numpy as np
from hmmlearn.hmm import GaussianHMM

model = GaussianHMM(2)
model.startprob_, model.transmat_ = np.array([0.5, 0.5]), np.eye(2)
print(model.get_stationary_distribution(), "in place of a refusal")
