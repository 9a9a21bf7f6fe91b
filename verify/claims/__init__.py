"""The paper, as printed. Each module makes the claims of one passage, in the paper's order.

`notation` defines the symbols, `classical` lists the results taken from the literature, and
`draws` and `reference` supply the random models and the values that `numeric` gives for them.
"""
