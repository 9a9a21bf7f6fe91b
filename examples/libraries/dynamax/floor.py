import jax
import numpy as np
from dynamax.hidden_markov_model.inference import hmm_filter, hmm_smoother
from scipy.stats import norm

jax.config.update("jax_enable_x64", True)
# Neither state can be left. The first output speaks for state 0, and two more for state 1.
logs = norm.logpdf(np.c_[[0, 9, 9]], [0, 9])
paths = np.log(0.5) + logs.sum(axis=0)
given = np.array([0.5, 0.5]), np.eye(2), logs
print(hmm_filter(*given).marginal_loglik, "in place of", np.logaddexp(*paths))
print(hmm_filter(*given).filtered_probs[1, 1], "in place of", 0.5)
print(hmm_smoother(*given[:2], logs[:2]).smoothed_probs[1, 1], "in place of", 0.5)
