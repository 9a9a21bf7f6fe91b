"""Learns from (12) and (13) as printed, which describe the reversed trace. Erratum eq-12."""

import textbook

convention = "column"
families = ["gaussian"]


def learn(emissions, weights, observations):
    return textbook.learn(emissions, weights, observations[::-1])
