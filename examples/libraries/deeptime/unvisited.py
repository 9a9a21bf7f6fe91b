import numpy as np
from deeptime.markov import hmm

outputs = hmm.GaussianOutputModel(2, [0.0, 1000.0], [1.0, 1.0])
start = hmm.HiddenMarkovModel(np.full((2, 2), 0.5), outputs)
estimator = hmm.MaximumLikelihoodHMM(start, lagtime=1, reversible=False, maxit=1)
means = estimator.fit_fetch([np.array([-1.0, 0.0, 1.0])]).output_model.means
print("NaN" if np.isnan(means).any() else "a number", "in place of a number")
