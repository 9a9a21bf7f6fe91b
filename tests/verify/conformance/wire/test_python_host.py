"""A Python library is tested in an environment that has NumPy and nothing of ours."""

import ast
import json
import shlex
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import numpy as np
import pytest

from numeric.errors import InputError
from tests.command import ahmm
from tests.verify.conformance.running import EXAMPLES, implementation, problems, run
from verify.conformance.wire.target import HOSTS, Target

CHECK = "stationary/periodic"
LIBRARY = """
import numpy as np

def solve(P):
    return np.linalg.solve(np.eye(len(P)) - P.T + 1, np.ones(len(P)))
"""


def installed(place):
    place = {"base": str(place), "platbase": str(place)}
    return Path(sysconfig.get_path("purelib", "venv", place))


@pytest.fixture
def environment(tmp_path):
    """One with NumPy and version 2.5 of the library `chains`."""
    venv.create(place := tmp_path / "their env", symlinks=True)
    packages = installed(place)
    for folder in Path(np.__file__).parents[1].glob("numpy*"):
        (packages / folder.name).symlink_to(folder)
    (packages / "chains.py").write_text(LIBRARY)
    (packages / "chains-2.5.dist-info").mkdir()
    (packages / "chains-2.5.dist-info" / "METADATA").write_text("Name: chains\nVersion: 2.5\n")
    return place


def adapter(directory, module="chains", more=""):
    path = directory / "adapter.py"
    path.write_text(f"from {module} import solve as stationary\nconvention = 'row'\n{more}")
    return path


@pytest.mark.parametrize("inside", ["", "bin/python"])
def test_a_library_runs_in_its_own_environment(environment, tmp_path, monkeypatch, inside):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    more = """library_name = 'chains'
from importlib.util import find_spec
assert not any(map(find_spec, ['verify', 'numeric', 'msgspec', 'python']))
"""
    result = run(adapter(tmp_path, more=more), CHECK, python=environment / inside)
    assert (problems(result), result.exit_code) == ({}, 0)
    assert (result.library_name, result.library_version) == ("chains", "2.5")


@pytest.mark.parametrize("name", ["verify", "numeric"])
def test_a_library_may_have_the_name_of_one_of_our_packages(
    environment, tmp_path, monkeypatch, name
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (beside := tmp_path / "beside").mkdir()
    (beside / f"{name}.py").write_text(LIBRARY)
    assert run(adapter(beside, name), CHECK).exit_code == 0
    (installed(environment) / f"{name}.py").write_text(LIBRARY)
    assert run(adapter(tmp_path, name), CHECK, python=environment).exit_code == 0


def test_a_missing_import_suggests_the_option(tmp_path):
    late = implementation(tmp_path, "def stationary(transition): import chains")
    for path, code in (adapter(tmp_path), 3), (late, 1):
        result = run(path, CHECK)
        (message,) = problems(result).values()
        assert result.exit_code == code
        assert all(words in message for words in ("'chains'", sys.executable, "--python PATH"))


def test_a_library_that_our_namesake_hides_is_told_of_the_option(tmp_path):
    assert "--python PATH" in problems(run(adapter(tmp_path, "verify")))["hello"]


def test_an_environment_without_numpy_is_told_so(environment, tmp_path):
    (installed(environment) / "numpy").unlink()
    (message,) = problems(run(adapter(tmp_path), python=environment)).values()
    assert "No module named 'numpy'" in message
    assert str(environment) in message


@pytest.mark.parametrize(
    ("target", "python", "words"),
    [
        ("module", "nowhere/python", "neither a program nor"),
        ("module", EXAMPLES, "neither a program nor"),
        ("module", "", "neither a program nor"),
        (EXAMPLES / "octave" / "aliased_hmm.m", sys.executable, "for a Python file"),
        (["./program"], sys.executable, "for a Python file"),
    ],
)
def test_an_interpreter_that_cannot_be_used_is_refused(target, python, words):
    with pytest.raises(InputError, match=words):
        Target.of(target, python)


def test_the_command_replays_in_the_same_environment(environment, tmp_path):
    adapter(tmp_path, more="convention = 'column'")
    options = "--python", environment.name, "--only", "stationary/random", "--json", "-"
    (check,) = json.loads(ahmm("conform", "adapter.py", *options, cwd=tmp_path).stdout)["checks"]
    again = ahmm(*shlex.split(check["witness"]["replay"])[1:], cwd=tmp_path)
    assert (again.returncode, "1 of 1 failed" in again.stdout) == (1, True)


def test_pytest_takes_the_environment_too(environment, tmp_path):
    adapter(tmp_path)
    (tmp_path / "test_it.py").write_text(
        "from verify.conformance import conformance_tests\n"
        f"test_it = conformance_tests('adapter.py', python='their env', only=['{CHECK}'])\n"
    )
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in done.stdout


def test_what_a_library_printed_before_its_crash_is_shown(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    path = implementation(tmp_path, "def stationary(transition): print('so far'); os._exit(7)")
    assert "so far" in problems(run(path, CHECK))[CHECK]


def test_declarations_reach_the_run(tmp_path):
    more = "min_states = 2\nlibrary_name = 'mine'\nlibrary_version = '1.0'\nfamilies = {'poisson'}"
    result = run(implementation(tmp_path, more), CHECK)
    assert (result.min_states, result.library, result.families) == (2, "mine 1.0", ("poisson",))
    assert "min_states" in problems(run(implementation(tmp_path, "min_states = 0")))["hello"]


def test_the_host_keeps_to_the_syntax_of_python_3_8():
    assert ast.parse((HOSTS / "python.py").read_text(), feature_version=(3, 8)).body
