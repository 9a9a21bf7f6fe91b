"""The pages of measured figures: a run replaces its own part, and the README agrees with them."""

import re
import sys

import pytest

from benchmarks import __main__ as command
from benchmarks import commands
from benchmarks.harness import heading, row
from benchmarks.pages import ACCURACY, PAGES, REPORTS, run_part
from benchmarks.readme import with_headlines
from tests.command import ROOT

README = "before\n<!-- speed -->\nold\n<!-- /speed -->\nafter\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, in a folder of its own, with scripts that print `text` or fail."""
    monkeypatch.setattr(command, "ROOT", tmp_path)
    monkeypatch.setattr(command, "REPORTS", tmp_path)
    (tmp_path / "README.md").write_text(README)

    def run(text, *arguments):
        monkeypatch.setattr(command, "run_part", lambda given: text and f"{text} {' '.join(given)}")
        monkeypatch.setattr(sys, "argv", ["benchmarks", *arguments])
        return command.main()

    return run


def test_a_run_replaces_its_own_part_and_a_failed_one_nothing(run, tmp_path):
    assert run("first", "report", "proving") == 0
    assert run("second", "proving", "commands", "--beside", "main") == 0
    assert run(None, "report") == 1
    lines = (tmp_path / "speed.md").read_text("utf-8").splitlines()
    parts = [line for line in lines if line.startswith(("first", "second"))]
    assert parts == ["second commands --beside main", "second proving", "first report"]
    assert not (tmp_path / "accuracy.md").exists()


def test_a_page_is_a_name_for_all_its_parts(run, tmp_path):
    assert run("printed", "accuracy") == 0
    assert (tmp_path / "accuracy.md").read_text("utf-8").count("\nprinted ") == len(ACCURACY.parts)
    assert (tmp_path / "README.md").read_text() == README


def test_an_unknown_name_is_refused(run, capsys):
    with pytest.raises(SystemExit):
        run("printed", "sped")
    assert "nothing is called sped" in capsys.readouterr().err


def test_a_part_is_what_its_script_prints_and_says_how_it_was_run():
    part = run_part(["rounding_accuracy", "1"])
    assert part.startswith("## Verdicts on rounded models\n")
    assert "From `python -m benchmarks.rounding_accuracy 1`" in part.splitlines()[-1]
    assert run_part(["no_such_script"]) is None


def test_the_headlines_are_rows_of_the_page(capsys):
    heading("Commands")
    row("ahmm verify", 20, 10**6)
    row("ahmm verify, again", 0.5, 10**6, "the first run", 20)
    row("ahmm list", 1, 10**6)
    lines = with_headlines(README, capsys.readouterr().out).splitlines()
    assert lines[5:] == [
        "| ahmm verify | 20 s |  |  |",
        "| ahmm verify, again | 500 ms | the first run | 40.00 |",
        "",
        "<!-- /speed -->",
        "after",
    ]


def test_the_readme_repeats_the_committed_timings():
    readme = (ROOT / "README.md").read_text("utf-8")
    speed = (REPORTS / "speed.md").read_text("utf-8")
    assert "| times as fast |" in readme
    assert readme == with_headlines(readme, speed), "`make benchmark` writes them"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_committed_part_is_from_the_command_that_make_runs(page):
    text = (REPORTS / f"{page.name}.md").read_text("utf-8")
    run = re.findall(r"From `python -m benchmarks\.(.*?)(?: --beside \S+)?`", text)
    assert run and set(run) <= set(page.parts.values())


def test_each_tree_is_timed_on_its_own_code(tmp_path):
    trees, log = [tmp_path / "ours", tmp_path / "theirs"], tmp_path / "log"
    for tree in trees:
        (tree / "verify").mkdir(parents=True)
        (tree / "verify" / "__init__.py").touch()
        script = f"import sys\nopen(sys.argv[1], 'a').write('{tree.name} ')"
        (tree / "verify" / "__main__.py").write_text(script)
    assert len(commands.in_turns(trees, [str(log)])) == 2
    assert log.read_text().split() == ["ours", "theirs", "theirs", "ours"]
