"""The errata that the conformance suite cites are the ones that the claims establish."""

import re

import pytest

from numeric.model import HMM
from tests.verify.conformance.running import GALLERY
from verify.claims.appendix_c.c1.lemma_8 import LEMMA_8_PRINTED
from verify.claims.notation.region import x, y
from verify.claims.notation.tables import POINT_PRINTED
from verify.conformance.checks.catalogue import CHECKS
from verify.conformance.checks.rules import as_answer
from verify.conformance.diagnosis.errata import ERRATA
from verify.conformance.diagnosis.evidence import Evidence
from verify.proving.catalogue import findings, select
from verify.proving.evaluation.exact import Case, Undefined


def as_printed(formula, case):
    """The verdict of the paper's formula, with the aliased states in the paper's order.

    Where it divides by zero, a comparison with NaN gives false.
    """
    transition, point = case.model.transition, case.point
    if transition[-2:, -2].sum() < transition[-2:, -1].sum():
        swap = [*range(case.model.n - 2), -1, -2]
        transition, point = transition[swap][:, swap], [1 - t for t in point[::-1]]
    values = dict(zip((x, y), point, strict=False))
    try:
        return bool(Case(HMM(transition, case.model.emissions)).at(values).value(formula))
    except Undefined:
        return False


@pytest.mark.parametrize(
    ("check_id", "formula", "errata"),
    [
        ("is_feasible/aliased-block", LEMMA_8_PRINTED, {"eq-46", "eq-52"}),
        ("is_identifiable/random", POINT_PRINTED, {"algorithm-1"}),
    ],
    ids=["lemma-8", "algorithm-1"],
)
def test_the_printed_formula_is_caught_and_its_every_error_is_diagnosed(check_id, formula, errata):
    check, cited = CHECKS[check_id], set()
    for case in check.cases(0):
        answer = as_answer(as_printed(formula, case))
        if answer["value"] != check.rule.expected(case)["value"]:
            fitting = [
                m
                for m in ERRATA[check.operation]
                if m.explains(Evidence(check.rule, case, answer, 0))
            ]
            cited.add(fitting[0].diagnosis.erratum)
    assert cited == errata


def test_every_id_that_is_cited_exists():
    claims = {claim.id: claim for claim in select([])}
    assert {name for check in CHECKS.values() for name in check.covers} <= claims.keys()
    cited = {mistake.diagnosis.erratum for mistakes in ERRATA.values() for mistake in mistakes}
    for path in GALLERY.glob("wrong_*.py"):
        for names in re.findall(r"Errat(?:um|a) ([a-z0-9 -]+)\.", path.read_text()):
            cited |= set(names.split(" and "))
    assert len(cited) > 10
    assert cited <= {claim for finding in findings() for claim in finding.claims}
