"""Every kind of work in a proof is counted, and the count is the same each time."""

import functools

import pytest
import sympy

from tests.verify.proving.claim_files import checked
from verify.claims.notation.chain import STATES, A, B, C_beta, kappa
from verify.kernel import atoms, solver
from verify.kernel.prover import derive
from verify.language.sequent import Sequent
from verify.proving import Eq, Section, cite, i, n, prove, term, total, variable, work_limit
from verify.proving.evaluation.counterexample import find_counterexample
from verify.proving.vacuity import derive_with_model
from verify.proving.work_limit import OutOfWork, limited_work

x, y, w = (variable(name) for name in "xyw")
X, Y = (variable(name, rows=STATES, columns=STATES) for name in "XY")
u = variable("u", rows=STATES)
MANY = [variable(f"v{k}") for k in range(40)]
ENDLESS = {
    "a power of a matrix": (Eq((X**15).T, X.T**15), ()),
    "a power at one size": (Eq((X**40).T, X.T**40), (3,)),
    "a power of a sum": ((x + y + w + 1) ** 400 >= 0, ()),
    "a product of sums": (functools.reduce(lambda a, v: a * (v + 1), MANY, x) >= 0, ()),
    "a huge exponent": (x**10**12 >= 0, ()),
    "a huge number": (1 / ((term(3) ** 9999) ** 9999) ** 9999 >= 0, ()),
    "a huge size": (Eq(X.T.T, X), (10**6,)),
    "a large size": (Eq((X * Y).T, Y.T * X.T), (40,)),
    "cases": (sum(map(abs, MANY)) >= 0, ()),
    "the names in a sum": (Eq(total(i, u[i] * total(i, u[i]) * (X**12)[i, i]), X[n, n]), ()),
}


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(work_limit, "LIMIT", 100_000)


@pytest.mark.parametrize("name", ENDLESS)
def test_a_proof_without_end_is_stopped(low_limit, name):
    statement, sizes = ENDLESS[name]
    with pytest.raises(OutOfWork, match="limit of 100,000 steps"):
        derive_with_model(Sequent((), statement), prove(sizes=sizes))


def test_the_search_for_a_counterexample_is_stopped_too(low_limit):
    assert find_counterexample(Sequent((), X**40 >= 1)) is None
    assert find_counterexample(Sequent((), X**2 >= 1)) is not None


def test_the_work_of_z3_counts():
    cubic = Sequent((x**3 + y**3 + w**3 > 3 * x * y * w,), x + y + w > 0)
    charged = []
    token = work_limit.METER.set(lambda kind, amount: charged.append((kind, amount)))
    try:
        derive(cubic, prove())
    finally:
        work_limit.METER.reset(token)
    assert sum(amount for kind, amount in charged if kind == "z3") > 0


def test_the_count_does_not_depend_on_what_was_proved_before():
    def spent(claim):
        with limited_work([]) as meter:
            derive(claim.corrected, claim.proof)
        return meter.spent

    for remembered in atoms.polynomial, solver._answer:
        remembered.cache_clear()
    sympy.core.cache.clear_cache()
    first = spent(cite("lemma-1"))
    spent(cite("eq-7"))
    assert spent(cite("lemma-1")) == first > 0


def test_a_claim_past_the_limit_is_undecided_and_the_others_go_on(low_limit, tmp_path):
    found = checked(
        tmp_path,
        """
        Q = variable("Q", "Q", STATES, STATES)
        mine.claim("endless", "Hard", Eq((Q**20).T, Q.T**20))
        mine.claim("long", "Long", Eq((Q**6).T, Q.T**6))
        mine.claim("allowed", "Long", Eq((Q**6).T, Q.T**6), effort=30)
        mine.claim("easy", "Easy", x**2 >= 0)
        """,
    )
    assert [each.verdict for each in found.values()] == ["undecided", "undecided", "holds", "holds"]
    assert "effort=" in found["endless"].reason


@pytest.mark.parametrize("effort", [0, -1, float("inf"), float("nan")])
def test_an_effort_is_a_positive_number(effort):
    with pytest.raises(ValueError, match="effort of c"):
        Section("mine").claim("c", "", Eq(B * A * C_beta, kappa), effort=effort)
