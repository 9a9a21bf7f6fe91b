"""A call in a copy of the process: what comes back from it, and how it ends."""

import os
import resource
import signal
import subprocess
import sys

import pytest

from verify.system.child_process import Exited
from verify.system.isolation import isolated

WAITING = """
import os, time
from verify.system.endings import unwinding_on_termination
from verify.system.isolation import isolated

with unwinding_on_termination():
    isolated(lambda: print(os.getpid(), flush=True) or time.sleep(60))
"""


def crash():
    """A segmentation fault that leaves no core file."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.raise_signal(signal.SIGSEGV)


@pytest.mark.parametrize("value", [None, "x" * 10**6], ids=["nothing", "more than a pipe holds"])
def test_a_value_comes_back(value):
    assert isolated(lambda: value) == value


def test_an_error_comes_back_with_its_place():
    with pytest.raises(ZeroDivisionError) as caught:
        isolated(lambda: 1 / 0)
    assert "in <lambda>" in caught.value.__notes__[0]


@pytest.mark.parametrize(("call", "said"), [(crash, "signal 11"), (lambda: os._exit(7), "code 7")])
def test_a_crash_is_named(call, said):
    with pytest.raises(Exited, match=said):
        isolated(call)


@pytest.mark.parametrize(("number", "code"), [(signal.SIGTERM, 143), (signal.SIGKILL, -9)])
@pytest.mark.parametrize("target", ["owner", "copy"])
def test_a_signal_to_either_process_ends_both(target, number, code):
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", WAITING], stdout=pipe, stderr=pipe) as owner:
        copy = int(owner.stdout.readline())
        os.kill(copy if target == "copy" else owner.pid, number)
        # The pipes stay open for as long as either lives.
        assert (owner.communicate(timeout=30), owner.returncode) == ((b"", b""), code)
