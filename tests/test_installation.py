"""The wheel works by itself, away from the checkout and without writing into its own files."""

import ast
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import pytest

from tests.command import ROOT

ADAPTER = """
import numpy as np
convention = "column"
def stationary(transition):
    system = np.vstack([transition - np.eye(len(transition)), np.ones(len(transition))])
    return 2 * np.linalg.lstsq(system, np.eye(len(system))[-1])[0]
"""


def test_each_package_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    imported = set()
    for path in (*ROOT.glob("numeric/**/*.py"), *ROOT.glob("verify/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(each.name.split(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    sources = packages_distributions()
    outside = imported - sys.stdlib_module_names - {"numeric", "verify"}
    needed = {sources[each][0].lower().replace("_", "-") for each in outside}
    # The second solver and the suites for pytest are used only by those who have them.
    assert needed - declared == {"cvc5", "pytest"}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.mark.xdist_group("installation")
@pytest.mark.parametrize("package", ["numeric", "verify"])
def test_the_wheel_holds_each_file_of_a_package(installed, package):
    """The Coq library, the report's assets and the adapters' hosts are not Python."""

    def files(root):
        found = (each.relative_to(root) for each in (root / package).rglob("[!.]*.*"))
        return {each for each in found if "__pycache__" not in each.parts}

    assert files(installed) == files(ROOT) != set()


@pytest.mark.xdist_group("installation")
@pytest.mark.parametrize(
    ("arguments", "code", "made"),
    [
        (["verify", "A"], 0, []),
        (["report", "A", "--out", "out"], 0, ["out"]),
        (["conform", "wrong.py"], 1, ["ahmm-failures"]),
    ],
)
def test_runs_from_the_wheel(installed, tmp_path, arguments, code, made):
    (tmp_path / "wrong.py").write_text(ADAPTER)
    before = set(installed.rglob("*"))
    # Without `site`, the editable installation of the checkout is out of sight.
    path = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    done = subprocess.run(
        [sys.executable, "-S", "-m", "verify", *arguments],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (code, False), done.stderr
    assert sorted(os.listdir(tmp_path)) == [*made, "wrong.py"]
    assert set(installed.rglob("*")) == before
