"""Records each law before the output has updated it."""

import textbook

convention = "column"
families = ["gaussian"]


def filtered(transition, initial, emissions, observations):
    laws = textbook.filtered(transition, initial, emissions, observations)
    return [initial, *laws[:-1] @ transition.T]
