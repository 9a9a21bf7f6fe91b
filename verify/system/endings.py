"""The ways in which a run ends without a result, and a tidy end on request."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_REQUESTS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_REPEAT_SECONDS = 0.2

_POLL_SECONDS = 0.2


class Unfinished(Exception):
    """The work stopped for a reason that says nothing about a claim or an implementation."""


class _Terminated(BaseException):
    """Not a SystemExit, which Hypothesis and the loader of claim files take for a failure."""


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """On Ctrl-C, SIGTERM or SIGHUP, run every cleanup and exit with 128 + the signal's number.

    A handler's exception is lost if it lands in a destructor, and z3 runs many. So the signal
    is sent again until the block has ended.
    """
    received: list[int] = []
    ended = threading.Event()
    report_unraisable = sys.unraisablehook

    def repeat(number: int) -> None:
        while not ended.wait(_REPEAT_SECONDS):
            signal.pthread_kill(threading.main_thread().ident or 0, number)

    def terminate(number: int, _: FrameType | None) -> None:
        if not received:
            received.append(number)
            threading.Thread(target=repeat, args=(number,), daemon=True).start()
        if not ended.is_set() and not _unwinding():
            raise _Terminated

    # A signal that is ignored, as under nohup, stays so.
    defaults = signal.SIG_DFL, signal.default_int_handler
    handled = {each: was for each in _REQUESTS if (was := signal.getsignal(each)) in defaults}
    sys.unraisablehook = lambda lost: None if received else report_unraisable(lost)
    for each in handled:
        signal.signal(each, terminate)
    try:
        yield
    finally:
        ended.set()
        if received:
            # The handler stays, so that a late repetition cannot cut the exit short.
            sys.exit(128 + received[0])
        sys.unraisablehook = report_unraisable
        for each, was in handled.items():
            signal.signal(each, was)


def _unwinding() -> bool:
    """Whether the code now running is cleanup on behalf of an earlier request."""
    error = sys.exception()
    while error and not isinstance(error, _Terminated):
        error = error.__context__
    return error is not None


def end_with(owner: int, cleanup: Callable[[], object] = lambda: None) -> None:
    """End this process once its parent `owner` is gone, as after SIGKILL."""

    def watch() -> None:
        while os.getppid() == owner:
            time.sleep(_POLL_SECONDS)
        cleanup()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
