import numpy as np
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

# The chain starts in regime 0 and cannot leave it. The means are 0 and 11, and the variance is 1.
model = MarkovRegression(np.array([0.0, 11.0]), k_regimes=2)
model.initialize_known([1, 0])
found = model.smooth([1, 0, 0, 11, 1], return_raw=True)
print(found.llf, "in place of", -(11**2) / 2 - np.log(2 * np.pi))
print(found.filtered_marginal_probabilities[1, 1], "in place of", 0.0)
print(found.smoothed_marginal_probabilities[1, 1], "in place of", 0.0)
