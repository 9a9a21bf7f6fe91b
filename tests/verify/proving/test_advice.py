"""What an author is told when a claim is not proved, is false, or has a mistake in its trial."""

import re

import pytest

from numeric.errors import InputError
from tests.verify.kernel.random_statements import Maker
from tests.verify.kernel.test_fuzz import problem
from tests.verify.proving.claim_files import FIRST_LINE, checked
from verify.language.operators import RELATIONS
from verify.proving.advice.remainder import remainder
from verify.results.explanation import claim_explanation, provisos
from verify.results.plain_math import plain


def explained(folder, body):
    return "\n".join(claim_explanation(checked(folder, body)["c"]))


def test_what_is_left_of_a_goal_has_lost_what_cancels(tmp_path):
    text = explained(
        tmp_path,
        """
        v = variable("v", "v", STATES)
        mine.claim("c", "", (x + 1) ** 2 + total(i, v[i] ** 2) >= x**2 + 2 * x + 1)
        """,
    )
    assert re.search(r"left to show: \(∑_\((.) ≤ n-2\) v\[\1] v\[\1]\) ≥ 0", text)
    assert "closes" not in text


def test_only_the_blocks_that_differ_are_left(tmp_path):
    text = explained(
        tmp_path,
        """
        v = variable("v", "v", STATES)
        mine.claim("c", "", vector(i, x, x, total(i, v[i] ** 2) + x) >= vector(i, x, x - 1, x))
        """,
    )
    assert re.findall(r"left to show: entry \((.*?)\)", text) == ["n"]


def test_a_sum_of_ones_is_shown_as_the_number_of_its_states(tmp_path):
    text = explained(tmp_path, "mine.claim('c', '', total(z, 1) >= 3)")
    assert "left to show: (n-2) - 1 ≥ 0" in text


def test_any_goal_can_be_explained():
    shown = 0
    for seed in range(150):
        maker = Maker(seed)
        sequent, proof, _ = maker.well_shaped(lambda maker=maker: problem(maker))
        relations = [node for node in sequent.statement.walk() if node.op in RELATIONS]
        shown += sum(bool(plain(line)) for goal in relations[:2] for line in remainder(goal, proof))
    assert shown > 50


@pytest.mark.parametrize(
    ("statement", "given", "offered"),
    [
        (
            "Eq(c_beta.T * A * C_beta * Q, delta_in.T * Q)",
            "[STOCHASTIC, A2]",
            "d1-delta-in",
        ),
        ("cite('lemma-9').statement", "cite('lemma-9').corrected.given", "lemma-9"),
    ],
)
def test_the_plan_that_is_offered_completes_the_proof(tmp_path, statement, given, offered):
    Q = "Q = variable('Q', 'Q', MERGED, MERGED)\n"
    claim = Q + f"mine.claim('c', '', {statement}, given={given}, PLAN)"
    (plan,) = re.findall(r"closes it: (proof=.*\))", explained(tmp_path, claim.replace("PLAN", "")))
    assert offered in plan
    assert checked(tmp_path, claim.replace("PLAN", plan))["c"].verdict == "holds"


def test_a_counterexample_shows_the_matrix_and_both_sides_of_the_false_part(tmp_path):
    body = """
        M = variable("M", "M", MERGED, MERGED, value=lambda case: [[1, 10], [200, 3]])
        three = on(population("three", n=(3, 3)))
        false = (x**2 >= 0) & Every(r, Eq(M[:, r], M.T[:, r]))
        mine.claim("c", "", false, proof=None, trials=three)
        """
    lines = [" ".join(line.split()) for line in explained(tmp_path, body).splitlines()]
    assert {"M [ 1 10]", "[200 3]", "left (1, 200)", "right (1, 10)"} <= set(lines)
    assert any(line.startswith("A [") for line in lines)
    assert any(line.startswith("false M") and line.endswith("at r = 1") for line in lines)


@pytest.mark.parametrize(
    ("option", "line", "error"),
    [
        ("points=slip", 1, "NameError"),
        ("also=[counterpart('κ', kappa, slip)]", 1, "NameError"),
        ("also=[counterpart('κ', kappa, lambda case: None)]", 2, "returned None"),
        ("classify=slip", 1, "NameError"),
        ("points=lambda case: [{A: [[1]]}]", 2, "ShapeError: with . states A is"),
        ("points=lambda case: {x: 1}", 2, "TypeError"),
    ],
)
def test_a_mistake_in_a_trial_is_a_usage_error_with_its_line(tmp_path, option, line, error):
    body = f"""
        def slip(case):
            return oracle.stationary(case.model)
        mine.claim("c", "", x**2 >= 0, trials=on(SMALL, {option}))
        """
    with pytest.raises(InputError, match=f"claims.py, line {FIRST_LINE + line}: trial 1 .*{error}"):
        checked(tmp_path, body)


@pytest.mark.parametrize(
    ("option", "advice"),
    [
        ("trials=[SMALL]", "trials=on"),
        ("trials=[Examples(SMALL)]", "trials=on"),
        ("trials=on([SMALL])", "trials=on"),
        ("trials=on()", "trials=on"),
        ("proof='lemma-1'", "must be prove"),
    ],
)
def test_what_is_no_trial_or_no_plan_is_a_usage_error_with_its_line(tmp_path, option, advice):
    with pytest.raises(InputError, match=f"claims.py, line {FIRST_LINE}: .* of c .*{advice}"):
        checked(tmp_path, f"mine.claim('c', '', x**2 >= 0, {option})")


def test_a_trial_that_no_draw_meets_is_excused_only_by_a_proof_with_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr("verify.proving.trials.examples.EXAMPLES", 4)
    found = checked(
        tmp_path,
        """
        mine = Section("mine", given=[STOCHASTIC, A2, Eq(1009 * A[n, n], 1)], trials=on(SMALL))
        mine.claim("proved", "", A[n, n] < 1)
        mine.claim("tested", "", A[n, n] < 1, proof=None)
        mine.claim("no-model", "", A[n, n] < 1, given=[A[n, n] > Fraction(1, 2)])
        mine.claim("no-class", "", A[n, n] < 1, trials=on(SMALL, classes=["some"]))
        """,
    )
    assert (found["proved"].verdict, found["proved"].evidence) == ("holds", "proved")
    assert provisos(found.pop("proved")) == ["only 0 random examples met the hypotheses"]
    assert {each.verdict for each in found.values()} == {"undecided"}
