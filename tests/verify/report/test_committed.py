"""The report under reports/ is current, and GitHub can show all of it."""

import re

import msgspec
import pytest

from tests.command import ROOT
from tests.verify.report.samples import REPORTS, committed, committed_files, formulas, markdown
from verify.report.content.comparison import changes
from verify.report.content.headline import headline
from verify.report.content.standing import Standing
from verify.report.saved_run import PaperRun

AGAIN = "reports/ is stale; run `make report`"


def pages():
    return {name: text for name, text in committed_files().items() if name.endswith(".md")}


def test_the_verdicts_are_those_of_a_fresh_run(paper_run):
    fresh = PaperRun(**msgspec.structs.asdict(paper_run))
    assert [(each.id, each.kind) for each in changes(committed(), fresh)] == [], AGAIN


def test_the_findings_are_those_of_a_fresh_run(paper_run):
    assert committed().findings == paper_run.findings, AGAIN


def test_the_readme_the_badge_and_the_first_screen_say_the_same():
    sentence = headline(Standing(committed()), committed().audit)
    for path in ROOT / "README.md", REPORTS / "README.md":
        assert f"**{sentence}**" in " ".join(path.read_text("utf-8").split()), path
    assert f"<strong>{sentence}</strong>" in committed_files()["report.html"]
    assert f">{sentence[:-1].lower()}<" in (REPORTS / "badge.svg").read_text("utf-8")


def test_the_markdown_is_that_of_the_saved_run():
    found = {path.name: path.read_text("utf-8") for path in REPORTS.glob("*.md")}
    for name in "accuracy.md", "libraries.md", "speed.md":
        del found[name]  # Each has a command of its own, and a test beside that.
    assert [name for name in found | pages() if found.get(name) != pages().get(name)] == [], AGAIN
    assert (REPORTS / "badge.svg").read_text("utf-8") == committed_files()["badge.svg"], AGAIN


def test_every_link_leads_somewhere():
    read = {name: markdown(text) for name, text in pages().items()}
    links = [(name, link) for name, page in read.items() for link in page.links]
    assert len(links) > len(committed().claims)
    for name, link in links:
        file, _, anchor = link.partition("#")
        assert (REPORTS / (file or name)).is_file(), (name, link)
        assert not anchor or anchor in read[file or name].anchors, (name, link)
    assert read["summary.md"].links == []


def test_every_page_is_within_the_limits_of_github():
    for name, text in pages().items():
        assert len(text.encode()) < 500 * 1024, name
        assert sum(each.count("{") + 1 for each in formulas(text)) <= 2000, name
        assert not re.search(r"[<>|]|operatorname|phantom", "".join(formulas(text))), name
        # GitHub opens a formula only after a space.
        assert not re.search(r"\S\$`[^`]*`\$", text), name


def test_no_latex_stands_outside_a_formula():
    for name, text in pages().items():
        rest = re.sub(r"\$`[^`]+`\$", "", text)
        assert not re.search(r"\\[A-Za-z]{2}.{,30}", rest), name


@pytest.mark.parametrize("file", ["README.md", "summary.md", "report.html"])
def test_the_first_screen_answers_four_questions(file):
    for question in "Is the paper right?", "Where is it not?", "What holds?", "Why believe this?":
        assert question in committed_files()[file]


def test_every_claim_is_there_once_and_in_order():
    ids = [claim.id for claim in committed().claims]
    assert re.findall(r'id="claim-([^"]+)"', committed_files()["report.html"]) == ids
    assert re.findall(r'name="claim-([^"]+)"', "".join(pages().values())) == ids
    assert len(committed_files()["report.html"].encode()) < 5_000_000
