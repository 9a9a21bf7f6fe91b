"""Runs coqc on a text, after the modules of the library that it loads."""

import re
import shutil
import subprocess
from functools import cache

from tests.verify.report.samples import program
from verify.evidence.coq import compiler, library
from verify.evidence.coq.project import STATEMENTS, Project

_version = cache(compiler.coq_version)


def _build(folder, modules):
    """Those that are built stay in `folder` for later calls."""
    program("coqc")
    assert Project(folder).check(modules, _version(), 1, lambda *_: None) == {}


def project_with_library(built, folder):
    """A place for `ahmm certify` that has what any proof loads, and all else that is `built`."""
    _build(built, ["Steps", *library.DEFINITIONS])
    shutil.copytree(built / "library", folder / "library")
    Project(folder).write(STATEMENTS, "")
    return folder


def compiled(folder, name, text):
    """What coqc prints and returns."""
    _build(folder, library.modules().keys() & library.required(text))
    (folder / f"{name}.v").write_text(text, encoding="utf-8")
    command = [*compiler.command(), f"{name}.v"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


def complaint(folder, files):
    """Of Coq's, about one that it rejects.

    Coq is slow to start and to import, so the files that have the same imports are joined.
    """
    joined = {}
    for k, (name, text) in enumerate(files.items()):
        imports = "".join(each[0] for each in library.REQUIRE.finditer(text))
        module = f"Module M{k}. (* {name} *)\n{library.REQUIRE.sub('', text)}End M{k}.\n"
        joined[imports] = joined.get(imports, imports) + module
    for text in joined.values():
        if (result := compiled(folder, "Joined", text)).returncode:
            at = re.search(r"line (\d+).*\nError", result.stderr)
            before = "\n".join(text.splitlines()[: int(at[1]) if at else 0])
            return f"{re.findall(r'Module (.*)', before)[-1:]} {result.stderr}"
    return None
