import numpy as np
from hmmlearn.hmm import CategoricalHMM, GaussianHMM

real = GaussianHMM(2, implementation="scaling")
real.means_, real.covars_ = np.array([[0.0], [50.0]]), np.ones((2, 1))
symbols = CategoricalHMM(2, implementation="scaling")
symbols.emissionprob_ = np.eye(2)
# An outlier; a state that is all but ruled out and then needed; an impossible sequence.
for model, y in (real, [100.0]), (real, [0.0, 50.0, 50.0]), (symbols, [0, 1]):
    model.startprob_, model.transmat_ = np.array([0.5, 0.5]), np.eye(2)
    for method in [model.score, model.predict_proba] if model is real else [model.score]:
        try:
            method(np.c_[y])
            print("an answer in place of an answer")
        except ValueError as error:
            print(type(error).__name__, "in place of an answer")
