"""The notions of Section 5 and Appendix D, as `Sampling.v` defines them."""

from collections.abc import Mapping
from itertools import product

from verify.claims.classical import matrices, uniformity
from verify.claims.notation import estimates, factors, tails
from verify.claims.notation.estimates import LIST, SQUARE
from verify.language import sample
from verify.language.operators import SCALAR, Dim, Shape
from verify.language.terms import Symbol, Term
from verify.proving import boxes, limits, norms

_AXES = Dim.ONE, Dim.NON_ALIASED, Dim.MERGED, Dim.STATES
_MATRICES = [shape for shape in product(_AXES, _AXES) if shape != SCALAR]
_VECTORS = [shape for shape in _MATRICES if Dim.ONE in shape]

TYPES: Mapping[Term, str] = {
    sample.Y: "Sample",
    estimates.thresholds: "Thresholds",
    tails.statistic: "Sample -> R",
}

MEANINGS: Mapping[Symbol, str | Mapping[Shape, str]] = {
    # The outputs of a chain
    estimates.Source.symbol: "is_source {0} {1} {2} {3}",
    estimates.Bounded.symbol: "densities_below {0} {1} {2}",
    **{
        each.symbol: f"empirical_pairs {lag} {{0}} {{1}} {{2}}"
        for lag, each in estimates.raw_M_hat.items()
    },
    estimates.raw_G_hat.symbol: "empirical_triples {0} ({1} : merged) {2} {3}",
    tails.Geometric.symbol: "geometrically_ergodic {0} {1} {2}",
    tails.G_of.symbol: "fst (mixing_constants {0})",
    tails.psi_of.symbol: "snd (mixing_constants {0})",
    tails.Natural.symbol: "natural {0}",
    tails.power.symbol: "pow {0} (rounded_down {1})",
    tails.after.symbol: "product (power {0} (rounded_down {1})) {2}",
    tails.exp.symbol: "exp {0}",
    tails.Tail.symbol: {
        SCALAR: "tail_probability {0:fun} {1} {2}",
        LIST: "tail_probability {0} {1} {2}",
    },
    limits.mean_at_length.symbol: {SQUARE: "mean_entries {0:fun} {1}"},
    limits.Lipschitz.symbol: {
        SCALAR: "Hamming_Lipschitz {0:fun} {1}",
        SQUARE: "Hamming_Lipschitz_entries {0:fun} {1}",
        LIST: "Hamming_Lipschitz (fun _ => {0}) {1}",
    },
    # Limits
    sample.likely.symbol: "whp {0:fun}",
    sample.vanishing.symbol: "o_P {0:fun}",
    sample.bounded.symbol: "O_P {0:fun} {1}",
    estimates.h_T.symbol: "{0} {1}",
    estimates.Omega.symbol: "at_least_order {0} {1}",
    estimates.Null.symbol: "tends_to_zero {0}",
    estimates.PowerLaw.symbol: "power_law {0} {1} {2}",
    # Norms and singular values
    norms.frobenius.symbol: dict.fromkeys(_MATRICES, "frobenius {0}"),
    factors.Unit.symbol: dict.fromkeys(_VECTORS, "eq (frobenius {0}) 1"),
    factors.sigma_1.symbol: "largest_singular_value {0}",
    matrices.sigma_min.symbol: "least_singular_value {0}",
    estimates.left_vector.symbol: "fst (singular_vectors {0} {1})",
    estimates.right_vector.symbol: "snd (singular_vectors {0} {1})",
    estimates.A_bar_hat.symbol: "nearest_stochastic {0}",
    # Functions on a box
    boxes.supremum.symbol: "box_supremum {0:fun} {1} {2}",
    uniformity.Margin.symbol: "shortfall {0:fun} {1} {2:fun} {3}",
    uniformity.Equicontinuous.symbol: {
        SCALAR: "equicontinuous {0:fun}",
        **dict.fromkeys(_MATRICES, "equicontinuous_entries {0:fun}"),
    },
    estimates.arg_max.symbol: "maximiser {0} {1} {2} {3} {4} {5}",
    estimates.first_of.symbol: "fst {0}",
    estimates.second_of.symbol: "snd {0}",
}
