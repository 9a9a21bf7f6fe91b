"""Rounded models get the verdicts of their exact twins, or none."""

from fractions import Fraction

import numpy as np
import pytest

from benchmarks.rounding_cases import law_gap, saved, six_places, twins
from numeric import Gaussian, InputError, are_equivalent, decompose, is_identifiable, is_minimal
from numeric.analysis import analyze
from numeric.errors import UndecidedError
from numeric.identifiability import equivalent_model, transition_ranges
from numeric.io.model_file import model_from_dict
from numeric.structure.excursions import checked
from tests.numeric.exact_models import SECTION_6, aliased, matrix
from verify import oracles

AMBIGUOUS = "1/2 1/7 2/3; 1/3 4/7 1/9; 1/6 2/7 2/9"
ONE_MIXTURE = "1/3 1/7 2/3; 2/9 2/7 1/9; 4/9 4/7 2/9"


def printed(millionths):
    rows = [[six_places(int(k) / 1e6) for k in row.split()] for row in millionths.split(";")]
    emissions = [Gaussian(min(k, len(rows) - 2), 1).to_dict() for k in range(len(rows))]
    return model_from_dict({"transition": rows, "emissions": emissions, "convention": "column"})


def slowed(text, power):
    chain = matrix(text)
    return aliased(
        np.eye(len(chain), dtype=int) + (chain - np.eye(len(chain), dtype=int)) / 10**power
    )


@pytest.mark.parametrize("kind", ["slow", "nearly reducible"])
@pytest.mark.parametrize(
    ("form", "power"),
    [("float64", 7), ("float64", 12), ("float32", 6), ("six digits", 3), ("six digits", 6)],
)
def test_verdicts_and_models_are_those_of_the_exact_twin(kind, form, power):
    seen = []
    for twin in twins(kind, Fraction(1, 10**power), 50, seed=power):
        found = analyze(saved(twin, form))
        seen.append(verdicts := (found.minimal, found.identifiable))
        assert verdicts == (oracles.minimal(twin), is_identifiable(twin)), twin
        if not found.identifiable:
            assert law_gap(twin, found.reduced or found.equivalent) < 1e-3, twin
    assert {(True, False), (False, False)} <= set(seen)


@pytest.mark.parametrize(("form", "power"), [("float64", 13), ("float32", 6), ("six digits", 6)])
def test_section_6_stays_identifiable_however_slow(form, power):
    assert is_identifiable(saved(slowed(SECTION_6, power), form))


def test_the_quantities_of_a_slow_chain_keep_their_digits():
    twin = slowed(AMBIGUOUS, 12)
    exact, rounded = decompose(twin), decompose(twin.to_float())
    pairs = [(exact.delta_in, rounded.delta_in), (exact.delta_out, rounded.delta_out)]
    pairs += zip(transition_ranges(twin), transition_ranges(twin.to_float()), strict=True)
    for expected, found in pairs:
        np.testing.assert_allclose(found, expected.astype(float), rtol=1e-9, atol=1e-24)


def test_slow_chains_with_one_stationary_law_can_differ():
    one, faster = (slowed(AMBIGUOUS, power).to_float() for power in (12, 11))
    assert are_equivalent(one, equivalent_model(one))
    assert not are_equivalent(one, faster)


def test_a_zero_computed_as_a_remainder_is_a_zero():
    values = slowed(SECTION_6, 8).transition.astype(float)
    values[0, 2] = 2.0**-53
    assert is_identifiable(aliased(values))


def test_a_tie_that_could_hide_the_slow_rates_is_undecided():
    twin = aliased(
        "0.3333333 0.0000002 0.3333333 0.3333334; 0.0000002 0.9999998 0 0;"
        "0.6666665 0 0.1111111 0.4444444; 0 0 0.5555556 0.2222222"
    )
    assert is_minimal(twin.to_float())
    found = analyze(saved(twin, "six digits"))
    assert found.minimal is found.reduced is None
    assert any("δout = 0; give more for the step 3→1 (row 1, column 3)" in n for n in found.notes)


@pytest.mark.parametrize(
    ("text", "style"),
    [(ONE_MIXTURE, "{:.3f}"), ("1/2 1/4 7/10; 1/6 1/4 1/10; 1/3 1/2 1/5", "{:.6g}")],
)
def test_digits_that_are_read_as_exact_do_not_break_a_tie(text, style):
    twin = aliased(text)
    model = saved(twin, lambda p: style.format(float(p)))
    assert model.exact and not is_minimal(twin)
    with pytest.raises(UndecidedError, match="δin = 0"):
        is_minimal(model)


def test_a_tie_that_swallows_small_entries_is_undecided():
    twin = aliased("0.99996 0.00001 0.00001; 0.00002 0.000003 0.999989; 0.00002 0.999987 0.000001")
    weights = twin.transition * np.array([1 - Fraction(1, 10**7), 1, 1])
    weights[0, 0] += Fraction(1, 10**7)
    weights[:2, 1] += [Fraction(1, 3 * 10**6), -Fraction(1, 3 * 10**6)]
    assert is_minimal(aliased(weights))
    with pytest.raises(UndecidedError, match=r"δin = 0; give more for the step 1→2"):
        is_minimal(saved(aliased(weights), "six digits"))


def test_a_small_difference_that_was_typed_is_exact():
    twin = aliased("0.5 0.5 0.500001; 0.5 0.1 0.3; 0 0.4 0.199999")
    assert is_minimal(saved(twin, "six digits"))


def test_six_places_cannot_tell_a_minimal_slow_chain_from_a_redundant_one():
    redundant = slowed(ONE_MIXTURE, 5)
    minimal = aliased(redundant.transition + matrix("0 0 0; 1 0 0; -1 0 0") / 10**7)
    assert is_minimal(minimal) and not is_minimal(redundant)
    assert saved(minimal, six_places) == saved(redundant, six_places)
    assert analyze(saved(minimal, six_places)).minimal is None


def test_zeros_printed_to_fixed_places_may_be_slow_rates():
    assert is_identifiable(saved(aliased(SECTION_6), six_places))
    with pytest.raises(UndecidedError, match="true zeros"):
        is_identifiable(saved(slowed(SECTION_6, 5), six_places))


@pytest.mark.parametrize(
    "millionths",
    [
        "999996 2 3; 3 999996 5; 1 2 999992",
        "999995 7 0; 4 999993 9; 1 0 999991",
        "999997 4 8; 2 999995 2; 0 1 999990",
        "999999 0 1; 0 999999 0; 0 1 999999",
    ],
)
def test_rates_of_one_digit_do_not_settle_minimality(millionths):
    """Each is the print of a minimal model, and also of one that is not."""
    assert analyze(printed(millionths)).minimal is None


def test_two_printed_zeros_may_hide_the_step_that_makes_a_model_identifiable():
    text = "999990 1 4 5 6; 0 999993 3 0 0; 4 2 999993 5 0; 6 1 0 999990 4; 0 3 0 0 999990"
    with pytest.raises(UndecidedError, match="true zeros"):
        is_identifiable(printed(text))


def test_a_doubtful_tie_does_not_change_the_block():
    found = analyze(printed("999990 3 1 4; 10 999996 4 1; 0 0 999996 2; 0 1 0 999993"))
    assert found.region.block.b == pytest.approx(2e-6, rel=1e-3)


@pytest.mark.parametrize(("form", "power"), [("float64", 12), ("six digits", 5)])
def test_the_convention_of_a_slow_chain_is_told_by_its_sums(form, power):
    assert saved(slowed(AMBIGUOUS, power), form, convention=None).convention == "column"


def test_a_slow_chain_in_the_other_convention_is_refused():
    with pytest.raises(InputError, match='give convention="row"'):
        aliased(slowed(AMBIGUOUS, 9).transition.T.astype(float))


@pytest.mark.parametrize("power", [0, 12])
@pytest.mark.parametrize("exact", [True, False])
def test_a_model_with_another_law_is_never_shown(power, exact):
    model, other = slowed(AMBIGUOUS, power), slowed("1/2 1/7 2/3; 1/3 4/7 2/9; 1/6 2/7 1/9", power)
    if not exact:
        model, other = model.to_float(), other.to_float()
    with pytest.raises(UndecidedError, match="differs in its output law"):
        checked(other, model, (1, 2))


def test_an_exact_region_beyond_the_range_of_floats():
    tiny = Fraction(1, 10**350)
    chain = matrix("1/2 1/4 1/4; 1/6 1/2 1/8; 1/3 1/4 5/8")
    chain[:, 2] += [tiny, 0, -tiny]
    for model in aliased(chain), slowed("1/2 1/5 3/5; 1/2 3/5 1/5; 0 1/5 1/5", 350):
        assert oracles.equivalent(model, analyze(model).equivalent)
