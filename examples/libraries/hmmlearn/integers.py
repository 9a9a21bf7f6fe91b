import numpy as np
from hmmlearn.hmm import GaussianHMM

y = np.array([[200], [400]] * 4, dtype=np.int16)
print(GaussianHMM(1, n_iter=1, covars_prior=0).fit(y).covars_.item(), "in place of", y.var())
