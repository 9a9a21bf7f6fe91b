import numpy as np
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

# Both regimes are standard normal, so the outputs say nothing of them.
model = MarkovRegression(np.array([100.0, 0.0]), k_regimes=2)
found = model.smooth([0.5, 0.5, 0, 0, 1], return_raw=True)
print(found.llf, "in place of", -5000 - np.log(2 * np.pi))
print(found.filtered_marginal_probabilities[0, 0], "in place of", 0.5)
print(found.smoothed_marginal_probabilities[0, 0], "in place of", 0.5)
