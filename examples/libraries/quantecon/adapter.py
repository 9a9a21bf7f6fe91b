"""The Markov chains of QuantEcon.py, which has no hidden ones."""

import quantecon

library_name = "quantecon"
convention = "row"


def stationary(transition):
    # It returns one distribution for each recurrent class, so the refusal is the adapter's.
    first, *others = quantecon.MarkovChain(transition).stationary_distributions
    if others:
        raise ValueError("there are several stationary distributions")
    return first
