import numpy as np
from statsmodels.tsa.regime_switching.markov_regression import MarkovRegression

# The chain goes from regime 0 to 1 to 2, and the outputs say nothing of it.
model = MarkovRegression(np.arange(5.0), k_regimes=3)
model.initialize_known([1, 0, 0])
found = model.filter([0, 0, 1, 1, 0, 0, 0, 0, 0, 1], return_raw=True)
print(found.filtered_marginal_probabilities[:, 0].argmax(), "in place of 0")
