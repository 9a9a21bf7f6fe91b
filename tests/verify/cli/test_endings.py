"""However a run is cut short, its exit code says so, and no process or temporary file stays."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from tests.command import ROOT
from tests.verify.report.samples import program

CLAIMS = """
import os, pathlib, signal, tempfile, time
from verify.proving import Eq, Section
from verify.proving.checks import Trial

class Odd(Trial):
    def run(self, sequent, settings):
        with tempfile.TemporaryDirectory():
            pathlib.Path(f"{{os.getpid()}}.worker").touch()
            {action}

class Stubborn(int):
    def __del__(self):
        signal.raise_signal(self)
        time.sleep(600)

mine = Section("mine", trials=[Odd()])
for k in range(20):
    mine.claim(f"claim-{{k}}", "Does not end well", Eq(k, k))
"""
EARLIER = '{"schema": 1, "kind": "verify", "claims": []}'
SECTION_6 = ROOT / "examples" / "models" / "section6.json"


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.1)
    return False


def living(session):
    command = [program("ps"), "-o", "stat=", "-s", str(session)]
    listed = subprocess.run(command, capture_output=True)
    return [state for state in listed.stdout.split() if not state.startswith(b"Z")]


@contextmanager
def started(folder, *arguments, hangup=signal.SIG_DFL):
    """The command in a session of its own, of which nothing may be left when the block ends."""

    def prepare():
        # A shell starts a background job with SIGINT ignored, and children inherit that.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, hangup)

    program("ps")
    (scratch := folder / "tmp").mkdir()
    process = subprocess.Popen(
        [sys.executable, "-m", "verify", *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=prepare,
    )
    try:
        yield process
        assert wait_until(lambda: not living(process.pid))
        assert [*scratch.iterdir(), *folder.glob(".*.tmp")] == []
    finally:
        if living(process.pid):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def verifying(folder, action, jobs=2):
    (folder / "odd.py").write_text(CLAIMS.format(action=action))
    (folder / "run.json").write_text(EARLIER)
    with started(folder, "verify", "odd.py", f"--jobs={jobs}", "--json=run.json") as process:
        assert wait_until(lambda: len(list(folder.glob("*.worker"))) >= jobs)
        yield process
    assert (folder / "run.json").read_text() == EARLIER


def ending(process):
    _, errors = process.communicate(timeout=120)
    return process.returncode, errors


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["INT", "TERM"])
@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["group", "parent only"])
def test_a_signal_stops_every_worker(tmp_path, send, number):
    with verifying(tmp_path, "time.sleep(600)") as process:
        send(process.pid, number)
        code, errors = ending(process)
        assert (code, "Traceback" in errors) == (128 + number, False), errors


def test_workers_do_not_outlive_a_killed_run(tmp_path):
    with verifying(tmp_path, "time.sleep(600)") as process:
        process.kill()
        assert ending(process)[0] == -signal.SIGKILL


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["INT", "TERM"])
def test_a_request_to_terminate_is_not_lost_in_a_destructor(tmp_path, number):
    with verifying(tmp_path, f"Stubborn({number:d}); time.sleep(600)", jobs=1) as process:
        assert ending(process) == (128 + number, "")


def test_a_killed_worker_is_no_failed_claim(tmp_path):
    with verifying(tmp_path, "time.sleep(600)") as process:
        os.kill(int(next(tmp_path.glob("*.worker")).stem), signal.SIGKILL)
        code, errors = ending(process)
        assert (code, errors.count("\n")) == (3, 1), errors
        assert "a worker process died after 0 of 20 claims" in errors


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP], ids=["TERM", "HUP"])
def test_a_half_written_sample_is_removed(tmp_path, number):
    with started(tmp_path, "simulate", SECTION_6, "--length", 10**8, "--out", "y.txt") as process:
        assert wait_until(lambda: any(path.stat().st_size for path in tmp_path.glob(".*.tmp")))
        process.send_signal(number)
        assert ending(process) == (128 + number, "")
    assert not (tmp_path / "y.txt").exists()


def test_a_hangup_is_ignored_under_nohup(tmp_path):
    arguments = "simulate", SECTION_6, "--length", 10**6, "--out", "y.txt"
    with started(tmp_path, *arguments, hangup=signal.SIG_IGN) as process:
        assert wait_until(lambda: (tmp_path / "y.txt").exists() or any(tmp_path.glob(".*.tmp")))
        process.send_signal(signal.SIGHUP)
        assert ending(process) == (0, "")


@pytest.mark.parametrize(
    ("error", "said"), [("MemoryError", "memory ran out"), ("KeyError", "unexpected error")]
)
def test_an_error_of_the_program_is_no_failed_claim(error, said):
    script = (
        "import numeric.analysis, verify.cli.main\n"
        f"def fail(model): raise {error}\n"
        "numeric.analysis.analyze = fail\n"
        "verify.cli.main.main()"
    )
    command = [sys.executable, "-c", script, "analyze", SECTION_6]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, said in done.stderr) == (3, True), done.stderr
