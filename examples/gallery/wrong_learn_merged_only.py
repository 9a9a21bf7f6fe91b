"""Never splits the aliased state."""

import textbook

convention = "column"
families = ["gaussian"]


def learn(emissions, weights, observations):
    merged = textbook.estimates(emissions, weights, observations)["merged"]
    return {"transition": textbook.stochastic(merged), "components": range(len(emissions))}
