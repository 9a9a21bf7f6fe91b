"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.command import ROOT, ahmm

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MEASURED = [ROOT / "reports" / f"{name}.md" for name in ("accuracy", "libraries", "speed")]


def blocks(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r"^```(python|console)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.usefixtures("after_paper_run")
@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_examples(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    script = "\n".join(code for language, code in blocks(page) if language == "python")
    (tmp_path / "page.py").write_text(script, encoding="utf-8")
    done = subprocess.run([sys.executable, "page.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for language, code in blocks(page):
        for line in (
            re.findall(r"^\$ ahmm (.*)", code, re.MULTILINE) if language == "console" else ()
        ):
            done = ahmm(*shlex.split(line, comments=True), cwd=tmp_path)
            assert done.returncode == 0, f"ahmm {line}\n{done.stdout}{done.stderr}"


def anchors(page):
    """Those that the page names, and those that GitHub makes from the headings."""
    text = page.read_text(encoding="utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    made = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return made.union(re.findall(r'<a name="([^"]+)"', text))


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md", *MEASURED], ids=lambda page: page.name
)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / (path or page.name)
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
