"""A fingerprint survives rounding, and no other change of the answer."""

import numpy as np
import pytest

from verify.conformance.checks.attempt import Attempt
from verify.conformance.operations import OPERATIONS
from verify.conformance.pins.fingerprints import ANY, fingerprint, matches

LONG = np.random.default_rng(0).dirichlet([1, 1, 1], 1000)


def printed(answer):
    if isinstance(answer, str):
        attempt = Attempt(None, "fail", "failed", (), answer)
    else:
        attempt = Attempt(None, "fail", "ok", ({"value": np.array(answer, float)},))
    return fingerprint(OPERATIONS["posteriors"], attempt)


def changed(row, values):
    copy = LONG.copy()
    copy[row] = values
    return copy


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (-37.3, -37.3 * (1 + 1e-9)),
        ([1, 1e-17, np.nan], [1, -3e-17, np.nan]),
        (LONG, LONG.astype("float32")),
        (np.full(100, 1.7e308), np.full(100, 1.7e308)),
        ("KeyError: 3 (a.py, line 7)", "KeyError: 4 (a.py, line 90)"),
        ("no reply within 15 s", "no reply within 2.5 s, after printing:\nhello"),
    ],
)
def test_the_same_answer(old, new):
    assert matches(printed(old), printed(new), "float64")


@pytest.mark.parametrize("precision", ["float64", "float32"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (-np.inf, 12345),
        (-np.inf, np.inf),
        (np.nan, 0),
        (-37.3, -37.31),
        ([1, 2e-5], [1, 7e-9]),
        ([1, np.inf], [2, np.inf]),
        ([1, 2], [1, 2, 3]),
        (LONG, LONG.T),
        (LONG, LONG[:, ::-1]),
        (LONG, changed(500, [1, 0, 0])),
        (changed(3, np.nan), changed(3, np.inf)),
        (changed(3, np.nan), changed(900, np.nan)),
        ("KeyError: 3", "TypeError: 3"),
        ("KeyError: 3", 3),
        ([], 0),
    ],
)
def test_another_answer(old, new, precision):
    assert not matches(printed(old), printed(new), precision)
    assert matches(ANY, printed(new), precision)


def test_each_part_has_a_scale_of_its_own():
    assert not matches("a: 1e30; b: 1", "a: 1e30; b: 2", "float64")
