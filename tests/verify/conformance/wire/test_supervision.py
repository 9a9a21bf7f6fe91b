"""A crash, a hang or a garbage reply costs its own case, and no process is left behind."""

import os
import signal
import subprocess
import sys
import textwrap
import time

import pytest

from tests.verify.conformance.running import AHMM, by_id, implementation, run
from tests.verify.report.samples import program

# Its two cases have 3 and 4 states.
CHECK = "stationary/periodic"


def misbehaving(directory, statement):
    body = f"""
    def stationary(transition):
        if len(transition) == 3:
            {statement}
        return textbook.stationary(transition)
    """
    return implementation(directory, body)


def command(directory, statement):
    """An adapter that runs `statement` on the first case, and declines what it gets to."""
    script = f"""
    import json, os, sys, time
    for line in sys.stdin:
        request = json.loads(line)
        reply = {{"reply": request["id"], "status": "declined"}}
        if request["id"] == 0:
            reply = {{"reply": 0, "protocol": 1, "convention": "row", "operations": ["stationary"]}}
        elif request["id"] == 1:
            {statement}
        print(json.dumps(reply), flush=True)
    """
    (directory / "adapter.py").write_text(textwrap.dedent(script))
    return [sys.executable, directory / "adapter.py"]


def is_running(pid):
    command = [program("ps"), "-o", "stat=", "-p", str(pid)]
    state = subprocess.run(command, capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("print('last words', flush=True); os._exit(7)", "code 7, after printing:\nlast words"),
        ("os.kill(os.getpid(), 11)", "signal 11"),
        ("sys.exit(0)", "exited with code 0"),
        ("time.sleep(600)", "no reply within 2 s"),
        ("1 / 0", "ZeroDivisionError: division by zero (implementation.py, line"),
        ("raise ValueError('no')", "refused valid input"),
        ("input()", "EOFError"),
        ("return 'banana'", "not a real number"),
        ("return None", "not a real number"),
        ("return [1j, 0, 0]", "not a real number"),
        ("return [[1], [2, 3]]", "not a real number"),
        ("return transition", "has the shape [3, 3], not [3]"),
    ],
)
def test_a_python_fault_costs_one_case(tmp_path, monkeypatch, statement, words):
    monkeypatch.setattr("verify.conformance.diagnosis.shrinking._CALLS", 0)
    check = by_id(run(misbehaving(tmp_path, statement), CHECK, timeout=2))[CHECK]
    assert (check.outcome, check.passed, check.failed) == ("fail", 1, 1)
    assert words in check.message


def test_stray_prints_do_no_harm(tmp_path):
    noise = """print('{"reply": 1}' * 50_000, end=''); os.write(1, b'\\xff' * 10**5)"""
    assert run(misbehaving(tmp_path, noise), CHECK).exit_code == 0


@pytest.mark.parametrize(
    ("statement", "outcome", "words"),
    [
        (
            "print(line, 'x' * 10**6, '{', end=''); os.write(2, b'x' * 10**6)",
            "unsupported",
            "2 of 2",
        ),
        ("print(json.dumps({'reply': 99, 'status': 'ok'}))", "unsupported", "2 of 2"),
        ("reply['status'] = 5", "error", "breaks the protocol"),
        ("print('x' * 17 * 2**20)", "error", "limit of 16 MiB"),
        ("reply = 'garbage'", "fail", 'no reply within 1 s, after printing:\n"garbage"'),
        ("os.close(1); time.sleep(600)", "fail", "no reply"),
        ("os.fork() and os._exit(3); time.sleep(600)", "fail", "exited with code 3"),
    ],
)
def test_a_command_s_fault_costs_one_case(tmp_path, statement, outcome, words):
    check = by_id(run(command(tmp_path, statement), CHECK, timeout=1))[CHECK]
    assert check.outcome == outcome
    assert words in check.message
    assert check.declined >= 1


def test_an_operation_that_always_hangs_is_given_up(tmp_path):
    body = "def stationary(transition): time.sleep(600)\ntransform = textbook.transform"
    result = run(implementation(tmp_path, body), "stationary", "transform", timeout=1)
    assert sum(check.failed for check in result.checks) == 3
    assert [check.outcome for check in result.checks] == ["fail"] * 5 + ["pass"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("import no_such_module", "No module named 'no_such_module'"),
        ("del convention", "Set convention"),
        ("convention = 'rows'", "'rows'"),
        ("families = ['normal']", "unknown family 'normal'"),
    ],
)
def test_a_file_that_cannot_start_is_a_broken_adapter(tmp_path, body, words):
    result = run(implementation(tmp_path, body))
    assert (result.exit_code, result.checks[0].outcome) == (3, "error")
    assert words in result.checks[0].message


@pytest.mark.parametrize("words", [["no-such-program"], ["true"], ["cat"], ["yes"]])
def test_a_command_that_cannot_speak_is_a_broken_adapter(words):
    assert run(words, timeout=0.1).exit_code == 3


def with_a_child(directory, then):
    """An implementation that starts a child, records both process ids, and runs `then`."""
    body = f"""
    import pathlib, signal, subprocess
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = subprocess.Popen(["sleep", "600"])
    def stationary(transition):
        pathlib.Path({str(directory / "draft")!r}).write_text(f"{{os.getpid()}} {{child.pid}}")
        os.replace({str(directory / "draft")!r}, {str(directory / "pids")!r})
        {then}
    """
    return implementation(directory, body)


def none_left(directory):
    return eventually(lambda: not any(map(is_running, (directory / "pids").read_text().split())))


def test_a_finished_run_leaves_no_process(tmp_path):
    assert (
        run(with_a_child(tmp_path, "return textbook.stationary(transition)"), CHECK).exit_code == 0
    )
    assert none_left(tmp_path)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_process(tmp_path, number):
    path = with_a_child(tmp_path, "time.sleep(600)")
    with subprocess.Popen(
        [*AHMM, "conform", path, "--json", "out.json"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        # A test runner in the background hands down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as harness:
        assert eventually((tmp_path / "pids").exists)
        os.kill(harness.pid, number)
        assert b"Traceback" not in harness.communicate()[1]
    assert harness.returncode != 0
    assert none_left(tmp_path)
    assert not (tmp_path / "out.json").exists()
