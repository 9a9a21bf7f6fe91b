"""Each wrong implementation is caught by the check meant for it, and diagnosed where it can be."""

import pytest

from tests.verify.conformance.running import GALLERY, by_id, run

# For each file: the check that must fail, and words of its diagnosis or the erratum it cites.
CAUGHT = {
    "baum_welch_floor": ("baum_welch_step/faint-states", None),
    "baum_welch_overflow": ("baum_welch_step/integers", "overflows"),
    "baum_welch_untied": ("baum_welch_step/tied", None),
    "component_argmax": ("aliased_component/rotated", None),
    "component_from_one": ("aliased_component/rotated", None),
    "convention": ("log_likelihood/gaussian", "convention is really column"),
    "decompose_nan_alpha": ("decompose/zeros", "NaN"),
    "decompose_transposed": ("decompose/dense", "result is the transpose"),
    "decompose_uniform_beta": ("decompose/dense", "β = 1/2"),
    "detect_lemma_6": ("detect_aliasing/aliased", None),
    "detect_low_threshold": ("detect_aliasing/not-aliased", None),
    "detect_raw_moments": ("detect_aliasing/aliased", None),
    "feasible_45_rearranged": ("is_feasible/aliased-block", "c1-45-rearranged"),
    "feasible_any_order": ("is_feasible/order", "x > y"),
    "feasible_eq_46": ("is_feasible/aliased-block", "eq-46"),
    "feasible_eq_52": ("is_feasible/aliased-block", "eq-52"),
    "feasible_eq_60": ("is_feasible/aliased-block", "eq-60"),
    "feasible_figure_4": ("is_feasible/aliased-block", "figure-4"),
    "feasible_tau_max": ("is_feasible/aliased-block", "c1-tau-max"),
    "feasible_strict": ("is_feasible/edges", "zero entry"),
    "filtered_floor": (
        "filtered/faint-states",
        "floor on the states' probabilities, such as 1e-12",
    ),
    "filtered_predicted": ("filtered/gaussian", "predictions"),
    "filtered_smoothed": ("filtered/gaussian", "posteriors"),
    "identifiable_sufficient_only": ("is_identifiable/random", None),
    "identifiable_table_3_r1c2": ("is_identifiable/random", "algorithm-1"),
    "identifiable_table_3_r1c4": ("is_identifiable/tables", "algorithm-1"),
    "joined_sequences": ("total_log_likelihood/gaussian", "join"),
    "kernel_adds_sds": ("kernel/gaussian", None),
    "learn_eq_12": ("learn/aliased", "eq-12"),
    "learn_merged_only": ("learn/aliased", None),
    "likelihood_early_step": ("log_likelihood/gaussian", "a step too many"),
    "likelihood_floor": ("log_likelihood/faint-states", "model's probabilities, such as 1e-15"),
    "likelihood_outliers": ("log_likelihood/outliers", "Densities in float64"),
    "likelihood_sd_as_variance": ("log_likelihood/gaussian", "sd as a variance"),
    "likelihood_symbol_floor": ("log_likelihood/rare-symbols", "densities, such as 1e-10"),
    "likelihood_underflow": ("log_likelihood/long", "Unscaled probabilities in float64"),
    "likelihood_variance_floor": ("log_likelihood/units", None),
    "minimal_ignores_delta_in": ("is_minimal/stationary-start", "δout alone"),
    "minimal_ignores_initial": ("is_minimal/other-start", "ignore initial"),
    "minimal_no_tolerance": ("is_minimal/stationary-start", None),
    "moments_count": ("empirical_moments/gaussian", "divide by T"),
    "moments_eq_12": ("empirical_moments/gaussian", "eq-12"),
    "moments_eq_13": ("population_moments/gaussian", "eq-13"),
    "moments_lag": ("empirical_moments/gaussian", "off by one"),
    "posteriors_filtered": ("posteriors/gaussian", "filtered"),
    "posteriors_isclose": ("posteriors/faint-states", "threshold, such as 1e-08"),
    "posteriors_nan_on_zeros": ("posteriors/zeros", "NaN"),
    "recover_eq_63": ("recover/large-gamma", "eq-63"),
    "recover_gamma_zero": ("recover/random", "d5-objective"),
    "recover_no_kappa": ("recover/random", None),
    "residuals_commuting": ("residuals/random", None),
    "sample_biased": ("sample/gaussian", None),
    "sample_ignores_initial": ("sample/gaussian-start", None),
    "sample_ignores_seed": ("sample/seeds", None),
    "sample_variance_as_sd": ("sample/gaussian", None),
    "stationary_left_eigenvector": ("stationary/random", "convention is really row"),
    "stationary_not_unique": ("stationary/not-unique", None),
    "stationary_power_iteration": ("stationary/slow-mixing", None),
    "transform_eq_42": ("transform/random", "eq-42"),
    "transform_inverted": ("transform/random", "S A S⁻¹"),
    "undeclared_float32": ("decompose/dense", "single precision"),
    "viterbi_epsilon": ("viterbi/faint-states", "floor on the transition probabilities"),
    "viterbi_from_one": ("viterbi/gaussian", "from 1"),
    "viterbi_mixed_ties": ("viterbi/whole-path", None),
    "viterbi_no_traceback": ("viterbi/whole-path", "never trace back"),
    "viterbi_posterior_modes": ("viterbi/whole-path", "greatest posterior"),
}


def test_every_file_of_the_gallery_is_listed():
    assert {path.stem.removeprefix("wrong_") for path in GALLERY.glob("wrong_*.py")} == set(CAUGHT)


@pytest.mark.parametrize("name", CAUGHT)
def test_caught(name):
    check_id, words = CAUGHT[name]
    result = run(GALLERY / f"wrong_{name}.py", check_id)
    check = by_id(result)[check_id]
    assert (check.outcome, result.exit_code) == ("fail", 1)
    assert "Error:" not in check.message, "it must be wrong, not broken"
    assert check.witness.states <= 5
    if words is None:
        assert check.diagnosis is None
    else:
        assert words in check.diagnosis.text or words == check.diagnosis.erratum
