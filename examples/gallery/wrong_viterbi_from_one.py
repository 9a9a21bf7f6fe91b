"""Counts the states from 1."""

import textbook

convention = "column"
families = ["gaussian"]


def viterbi(transition, initial, emissions, observations):
    path = textbook.viterbi(transition, initial, emissions, observations)
    return [state + 1 for state in path]
