import numpy as np
from deeptime.markov import hmm

outputs = hmm.GaussianOutputModel(2, [0.0, 50.0], [1.0, 1.0], ignore_outliers=False)
model = hmm.HiddenMarkovModel(np.eye(2), outputs, np.array([0.5, 0.5]))
# An outlier; then a state that the first output all but rules out, and the others need.
for y in np.array([100.0]), np.array([0.0, 50.0, 50.0]):
    right = np.log(0.5) - 1250 - len(y) * np.log(2 * np.pi) / 2
    print(model.compute_observation_likelihood(y), "in place of", right)
    densities = outputs.to_state_probability_trajectory(y)
    print(hmm.viterbi(np.eye(2), densities, model.initial_distribution)[0], "in place of", 1)
