"""The steps of the example workflow, run as GitHub would run them."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

from tests.command import ROOT
from tests.verify.conformance.running import implementation
from tests.verify.report.samples import markdown, program

WORKFLOW = (ROOT / "examples" / "github-actions.yml").read_text()


def script(name):
    """That of the first step with this name."""
    found = re.search(rf"name: {name}\n(?:.*\n)*? +run: (?:\|\n((?: {{10}}.*\n)+)|(.*))", WORKFLOW)
    return textwrap.dedent(found[1] or found[2])


def test_the_workflow_passes_on_pins_and_fails_on_a_new_fault_or_a_loss(tmp_path):
    (tmp_path / ".venv").symlink_to(sys.prefix)
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_STEP_SUMMARY": str(tmp_path / "job.md"),
    }

    def exit_code(step):
        command = [program("bash"), "-e", "-c", step]
        return subprocess.run(command, cwd=tmp_path, env=environment).returncode

    def offer(*lines):
        known = "from wrong_stationary_not_unique import stationary"
        implementation(tmp_path, "\n".join([known, *lines])).replace(tmp_path / "adapter.py")

    def job():
        return [exit_code(script(name)) for name in ("Check", "Compare with the last run")]

    offer("transform = textbook.transform")
    assert exit_code(re.search(r"# +(ahmm conform .*--pin)", WORKFLOW)[1]) == 0
    assert job() == [0, 0]
    offer()
    assert job() == [0, 1]
    offer("from wrong_feasible_eq_52 import is_feasible")
    assert job() == [1, 1]
    text = markdown((tmp_path / "job.md").read_text("utf-8")).text
    assert all(words in text for words in ("removed", "You follow (52)", "ahmm show eq-52"))
