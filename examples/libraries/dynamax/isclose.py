import jax
import numpy as np
from dynamax.hidden_markov_model.inference import hmm_smoother
from scipy.stats import norm

jax.config.update("jax_enable_x64", True)
# Neither state can be left, and one output speaks for each. No probability is below 1e-11.
logs = norm.logpdf(np.c_[[0, 7]], [0, 7])
smoothed = hmm_smoother(np.array([0.5, 0.5]), np.eye(2), logs).smoothed_probs
print(smoothed[0, 1], "in place of", 0.5)
