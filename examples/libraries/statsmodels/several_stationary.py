import numpy as np
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

model = MarkovRegression(np.arange(5.0), k_regimes=2)
print(model.initial_probabilities([1, 0, 0, 0, 1]), "in place of a refusal")
