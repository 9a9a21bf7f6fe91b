"""Takes the likeliest state at each time for the likeliest path."""

import textbook

convention = "column"
families = ["gaussian"]


def viterbi(transition, initial, emissions, observations):
    return textbook.posteriors(transition, initial, emissions, observations).argmax(axis=1)
