"""Ways to run the conformance suite from a test."""

import shutil
import sys
import textwrap

from tests.command import ROOT
from tests.verify.report.samples import program
from verify.conformance.checks.catalogue import selected
from verify.conformance.policy import Policy
from verify.conformance.runner import conform
from verify.conformance.wire.target import Target

EXAMPLES = ROOT / "examples"
GALLERY = EXAMPLES / "gallery"
AHMM = [sys.executable, "-m", "verify"]


def run(
    implementation, *only, require=(), known=None, pin=False, failures=None, python=None, **options
):
    policy = Policy.of(require, known, pin)
    target = Target.of(implementation, python)
    return conform(target, selected(only), policy, failures=failures, **options)


def by_id(result):
    return {check.id: check for check in result.checks}


def problems(result):
    return {c.id: c.message for c in result.checks if c.outcome in ("fail", "error")}


def implementation(directory, body):
    """A Python file in the column convention, which may call the gallery's right functions."""
    path = directory / "implementation.py"
    # Two versions of the same size, written within a second, would share their bytecode.
    shutil.rmtree(directory / "__pycache__", ignore_errors=True)
    header = f"import os, sys, time\nsys.path.append({str(GALLERY)!r})\nimport textbook\n"
    path.write_text(f"{header}convention = 'column'\n{textwrap.dedent(body)}")
    return path


def r_implementation(directory, body):
    """An R file in the row convention."""
    program("Rscript")
    path = directory / "my adapter.R"
    path.write_text(f"convention <- 'row'\n{textwrap.dedent(body)}")
    return path


def mutated(rng, content, pieces):
    """`content` with a few stretches cut out, or overwritten by `pieces` or random bytes."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(content) + 1)
        patch = rng.choice([b"", rng.randbytes(2), *pieces])
        content = content[:start] + patch + content[start + rng.choice([0, 1, 1, 3, 10]) :]
    return content
