"""The report says what the run found, and no more."""

import re

import pytest

from numeric.errors import InputError
from tests.verify.report.samples import (
    Page,
    audit,
    claim,
    conformance_run,
    erratum,
    finding,
    formulas,
    markdown,
    paper_run,
    run_with_findings,
    texts,
)
from verify.cli.views.verification_text import claim_text
from verify.report.bundle import OF_EVERY_PAPER_RUN, render
from verify.report.content.comparison import changes
from verify.report.content.sections import SECTIONS
from verify.results.certification import Certification
from verify.results.verification import CheckResult, ClassicalResult


def summary(run, earlier=None):
    return markdown(texts(run, earlier)["summary.md"]).text


@pytest.mark.parametrize(
    ("claims", "answer"),
    [
        ([claim("a")], "No error found in the part checked."),
        ([claim(name, section=name) for name in SECTIONS], "No error found."),
        ([erratum("b")], "1 erratum in the part checked; the results hold once corrected."),
        ([erratum("a"), claim("b", "failed", reason="no")], "Not settled: 1 failed."),
        ([claim("a", "undecided", reason="z3 ran out")], "Not settled: 1 undecided."),
        ([], "Nothing checked."),
        ([claim("a", origin="user"), erratum("of-the-paper")], "1 claim holds."),
        ([claim("a", origin="user", evidence="assumed")], "1 claim holds, 1 on an assumption."),
        (
            [claim("a", origin="user"), erratum("b", origin="user")],
            "1 of 2 claims holds only once corrected.",
        ),
    ],
)
def test_the_answer_and_the_badge_follow_the_verdicts(claims, answer):
    assert answer in summary(paper_run(*claims))
    assert f">{answer[:-1].lower()}<" in texts(paper_run(*claims))["badge.svg"]
    assert answer in texts(paper_run(*claims))["junit.xml"]


def test_a_failure_among_the_supporting_claims_is_not_hidden():
    run = paper_run(claim("a", uses=["b"]), supporting=[claim("b", "failed", reason="it broke")])
    assert "it broke" in summary(run)


def test_an_erratum_that_was_not_confirmed_is_not_listed_as_one():
    files = texts(paper_run(erratum("a", verdict="failed", reason="the witness holds")))
    assert "confirmed no erratum" in files["errata.md"]
    assert "Proposed correction, not confirmed" in files["claims-b.md"]


def test_errata_without_findings_come_most_serious_first_with_all_that_a_reader_needs():
    run = paper_run(
        erratum("typo"),
        erratum("typo-that-matters", impact="Transpose it."),
        erratum("gap", "missing hypothesis"),
        erratum("lemma-8", "false result"),
    )
    text = texts(run)["errata.md"]
    order = ["lemma-8", "gap", "typo-that-matters", "typo"]
    assert re.findall('name="erratum-([^"]+)"', text) == order
    assert "| As printed | Corrected |" in text
    for words in "p. 638", "Why gap is false.", "Transpose it.", "ahmm show gap --export":
        assert words in markdown(text).text
    assert {r"\tau_{n-1} = {-\frac{1}{4}}.", r"x \ge \tau^+", r"\bar A = B \, A"} <= set(
        formulas(text)
    )


def test_causes_are_counted_and_neither_remarks_nor_our_steps_are():
    text = summary(run_with_findings())
    assert "1 substantive error and 1 slip in the part checked;" in text
    assert "Of the 5 statements of the paper checked" in text
    assert "holds: 1 · ✓ holds, with a remark: 1 · ✎ has a slip: 1 · ✎ false as printed: 2" in text
    assert "What second-piece does" in text
    assert "at-a-pole" not in text
    assert [n for n, text in texts(run_with_findings()).items() if "p. 999" in text] == ["run.json"]


def test_findings_come_gravest_first_and_keep_the_addresses_of_their_errata():
    text = texts(run_with_findings())["errata.md"]
    assert re.findall('name="finding-([^"]+)"', text) == ["second-piece", "factor", "at-a-pole"]
    assert re.findall('name="erratum-([^"]+)"', text) == ["lemma-8", "eq-52", "eq-42", "pole"]
    assert r"(52): *for* $`x \lt y`$ *read* $`x \le y`$." in text


def test_a_reading_stands_apart_and_only_a_correction_in_it_changes_the_standing():
    fix, convention = r"\text{(12), transposed}", r"\pi^0 = \pi"
    run = paper_run(
        erratum("eq-12", given=[convention, "a > 0"], reading=[convention]),
        claim("lemma-4", given=[fix], reading=[fix], reads_correction=True),
        claim("lemma-9", given=[convention], reading=[convention], assumes=["eq-12"]),
        findings=[finding("index-order", "substantive", "eq-12")],
    )
    assert "✓ holds Lemma 9\n✓* holds after corrections Lemma 4" in summary(run)
    lines = [line for line in texts(run)["claims-b.md"].splitlines() if convention in line]
    assert [line[:16] for line in lines] == ["- **Read with:**"] * 2
    assert "as printed, without $`a \\gt 0`$, and with" in texts(run)["claims-b.md"]


def test_a_statement_in_a_form_of_ours_is_not_shown_as_printed():
    paraphrased = "The page has a drawing."
    for each in (claim("a", paraphrased=paraphrased), erratum("a", paraphrased=paraphrased)):
        shown = texts(paper_run(each))["claims-b.md"].replace("false as printed", "")
        for text in (shown, "\n".join(claim_text(each))):
            assert "Paraphrased by us" in text and paraphrased in text
            assert "as printed" not in text.lower()


@pytest.mark.parametrize(("terms", "apart"), [(2, False), (99, True)])
def test_a_long_encoding_is_kept_out_of_what_is_printed(terms, apart):
    found = erratum("a", statement="R = 0")
    found.erratum.dropped = [r"R \;:=\; " + " + ".join("z" * terms)]
    printed, _, encoding = texts(paper_run(found))["claims-b.md"].partition("are encoded")
    assert ("z + z" in printed, "z + z" in encoding) == (not apart, apart)


def test_a_finding_that_the_run_does_not_bear_out_is_not_counted():
    run = paper_run(claim("a"), findings=[finding("f", "substantive", "a", status="unconfirmed")])
    assert "No error found in the part checked." in summary(run)
    assert "not confirmed by this run" in texts(run)["errata.md"]
    assert "Witness" not in texts(run)["corrigendum.md"]


def test_a_users_report_says_nothing_of_whether_the_paper_is_right():
    text = summary(paper_run(claim("lemma-3", origin="user", section="mine")))
    assert "Are the claims right?" in text
    assert not re.search("paper right|Lemma 3|Figure 3", text)


def test_a_numbered_result_lists_all_that_it_trusts_at_any_depth():
    def citing(name, origin):
        rule = ClassicalResult(name, "a book", "It says so.", origin)
        return [CheckResult(method="symbolic", outcome="pass", summary="", classical=[rule])]

    run = paper_run(
        claim("aside", checks=citing("Unused", "textbook")),
        claim("deep", checks=citing("Ours", "argument"), evidence="bounded"),
        erratum("middle", uses=["deep"], checks=citing("Weyl", "textbook")),
        claim("theorem-1", uses=["middle"], assumes=["middle"]),
    )
    text = texts(run)["trust.md"]
    own = markdown(text[text.index('<a name="trusts-theorem-1') : text.index("Classical results")])
    for words in (
        "1 argument of ours: Ours.",
        "1 theorem from the literature: Weyl.",
        "evidence is bounded: deep.",
        "The corrected forms of middle.",
    ):
        assert words in own.text
    assert "Unused" not in own.text
    assert {"#classical-ours", "#classical-weyl"} <= set(own.links)
    assert "trust.md#classical-weyl" in markdown(texts(run)["claims-b.md"]).links


def test_the_checks_of_an_erratum_say_which_form_they_concern():
    checks = [
        CheckResult(method="examples", outcome="pass", summary="true", compared=["a, from z"] * 2),
        CheckResult(method="witness", outcome="pass", summary="it is false"),
    ]
    text = markdown(texts(paper_run(erratum("a", checks=checks)))["claims-b.md"]).text
    assert "false as printed · correction proved" in text
    assert "Against the printed form: ✎ refuted it is false" in text
    assert "For the correction: ✓ examples true" in text
    assert "Compared: with z: a; a" in text


def test_the_notation_tells_two_meanings_apart_and_leaves_n_to_words():
    size = r"n \;:=\; \sum_{z \in [n]} 1"
    ones = r"\mathbf{1}_{n-1} \;:=\; \begin{pmatrix}(1)_{i \in [n-2]} \\ 1\end{pmatrix}"
    first = claim("a", definitions=[size, ones, r"R \;:=\; x"])
    text = texts(paper_run(first, claim("b", definitions=[r"R \;:=\; y"])))["notation.md"]
    assert formulas(text) == [r"R \;:=\; x", r"R \;:=\; y"]
    assert re.findall("its meaning in (.)", markdown(text).text) == ["a", "b"]


def test_a_link_to_a_definition_keeps_its_whole_subscript():
    run = paper_run(claim("a", definitions=[r"\tau_{n-1} \;:=\; 1"]))
    assert "[τ<sub>n-1</sub>](notation.md#definition-1)" in texts(run)["claims-b.md"]


def test_what_did_not_run_is_said():
    text = summary(paper_run(claim("lemma-1")))
    assert "Not run: the mutation test and the second solver" in text
    assert "Not run: the extra examples and Figure 3" in text
    ran = {"audit": audit(), "certification": Certification(coq="8", seconds=1, claims=[])}
    assert "Not run" not in summary(paper_run(claim("lemma-1"), thorough=True, **ran))
    assert "cvc5 is not installed" in summary(paper_run(claim("lemma-1"), audit=audit(solver=None)))
    assert "1 claim was not mutated" in summary(paper_run(claim("other"), audit=audit()))


def test_the_audit_gives_its_scores_and_lists_what_is_left():
    run = paper_run(claim("lemma-1"), audit=audit())
    files = texts(run)
    assert "refuted 1 of the other 1 (100%)" in summary(run)
    assert "confirmed 19 of z3's 20 proof obligations (95%) and contradicted none" in summary(run)
    assert "It is not needed." in files["report.html"]
    assert "It is not needed." not in files["mutation.md"]
    assert re.findall(r"\d+\.smt2", files["second-solver.md"]) == ["19.smt2"]
    assert run.exit_code == 0


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (audit(fate="unexplained"), "1 survivor is unexplained"),
        (audit(answer="contradicted"), "the solvers disagree"),
    ],
)
def test_a_failed_audit_shows_on_the_first_screen(found, words):
    run = paper_run(claim("lemma-1"), audit=found)
    assert words in summary(run)
    assert "in doubt" in texts(run)["badge.svg"]
    assert ("It is not needed." in texts(run)["mutation.md"]) == ("unexplained" in words)
    assert run.exit_code == 1


def test_a_long_section_is_split_so_that_github_typesets_all_of_it():
    statement = " + ".join(rf"\frac{{a_{{{k}{k}}}}}{{b}}" for k in range(20))
    claims = [claim(f"c{k}", statement=statement, uses=["c0"][:k]) for k in range(90)]
    pages = {n: t for n, t in texts(paper_run(*claims)).items() if n.startswith("claims-b")}
    assert len(pages) > 2
    assert all(sum(f.count("{") + 1 for f in formulas(text)) <= 2000 for text in pages.values())
    assert "".join(formulas("".join(pages.values()))).count(r"\frac") == 20 * 90
    assert "claims-b.md#claim-c0" in markdown(pages["claims-b_p2.md"]).links


def test_figure_3_is_drawn_from_the_data_of_its_claim():
    series = {"label": "misses", "x": [1, 2], "y": [0.5, 0.1], "paper": {"x": [1], "y": [0.4]}}
    panel = {"title": "Error", "x_label": "T", "y_label": "h_T", "runs": 9, "series": [series]}
    panels = [panel | {"x_scale": "linear", "y_scale": scale} for scale in ("linear", "log")]

    def run(data):
        check = CheckResult(method="simulation", outcome="pass", summary="", data={"panels": data})
        return paper_run(claim("figure-3", checks=[check]))

    files = texts(run(panels))
    assert files == texts(run(panels))
    assert all("misses" in files[f"figures/simulations-{k}.svg"] for k in (1, 2))
    with pytest.raises(InputError, match="Figure 3 is damaged"):
        texts(run([panel]))


@pytest.mark.parametrize(
    ("outcome", "answer"),
    [
        ("fail", "No: 1 check failed."),
        ("pass", "Yes, but for 1 known failure."),
        ("error", "the adapter is broken"),
    ],
)
def test_a_conformance_report_gives_the_verdict_of_its_run(outcome, answer):
    assert answer in summary(conformance_run(outcome=outcome))


def test_a_comparison_names_each_kind_of_change():
    old = paper_run(
        *map(claim, ["same", "broken", "weaker", "reworded", "gone"]), claim("fixed", "failed")
    )
    new = paper_run(
        claim("same", checks=[]),
        claim("weaker", evidence="tested"),
        claim("broken", "failed"),
        claim("reworded", statement="0 = 0"),
        *map(claim, ["fixed", "added"]),
        seed=7,
    )
    assert [(change.id, change.kind) for change in changes(old, new)] == [
        ("broken", "worse"),
        ("weaker", "worse"),
        ("gone", "removed"),
        ("reworded", "restated"),
        ("fixed", "better"),
        ("added", "new"),
    ]
    assert "2 worse, 1 removed, 1 restated, 1 better, 1 new" in summary(new, old)
    assert "no verdict changed" in Page(texts(old, old)["report.html"]).text
    assert "1 worse" in summary(conformance_run(), conformance_run(outcome="pass"))
    with pytest.raises(InputError, match="cannot be compared"):
        changes(old, conformance_run())


def test_the_names_known_beforehand_are_those_of_the_smallest_run():
    assert set(OF_EVERY_PAPER_RUN) <= render(paper_run(claim("a"))).keys()
