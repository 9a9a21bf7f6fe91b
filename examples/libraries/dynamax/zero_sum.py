import jax
import numpy as np
from dynamax.hidden_markov_model.inference import hmm_filter, hmm_smoother

jax.config.update("jax_enable_x64", True)
# The chain is in state 0, where the output is very unlikely; and then where it is impossible.
chain = np.array([1.0, 0.0]), np.eye(2)
unlikely, impossible = np.array([[-1000.0, 0.0]]), np.array([[-np.inf, 0.0]])
print(hmm_filter(*chain, unlikely).marginal_loglik, "in place of", -1000.0)
print(hmm_filter(*chain, unlikely).filtered_probs[0, 0], "in place of", 1.0)
print(hmm_smoother(*chain, unlikely).smoothed_probs[0, 0], "in place of", 1.0)
print(hmm_filter(*chain, impossible).marginal_loglik, "in place of", -np.inf)
