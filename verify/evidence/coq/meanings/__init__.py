"""Which definition in Coq each of the paper's functions and predicates stands for.

A meaning is a template. ``{0}`` is the first argument, and ``{0:fun}`` the same as a function of
the variables that the symbol binds. Where the shape of the first argument matters, there is a
template for each. A symbol that has no meaning is quantified, so a claim must hold whatever it is.
"""

from collections.abc import Mapping

from verify.claims.notation.chain import Ergodic
from verify.evidence.coq.meanings import models, sampling
from verify.language.builders import Invertible
from verify.language.operators import Dim, Shape
from verify.language.terms import Symbol, Term

_SQUARES = [(dim, dim) for dim in (Dim.NON_ALIASED, Dim.MERGED, Dim.STATES)]

MEANINGS: Mapping[str, Mapping[Symbol, str | Mapping[Shape, str]]] = {
    "Matrices": {
        Invertible.symbol: dict.fromkeys(_SQUARES, "invertible {0}"),
        Ergodic.symbol: dict.fromkeys(_SQUARES, "ergodic {0}"),
    },
    "Models": models.MEANINGS,
    "Sampling": sampling.MEANINGS,
}
"""By the module that defines them."""

TYPES: Mapping[str, Mapping[Term, str]] = {"Models": models.TYPES, "Sampling": sampling.TYPES}
"""The variables that stand for something other than numbers, by the module that defines it."""
