"""A call in a copy of this process, so that a fault in a library's C code costs only that call."""

import faulthandler
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection, Pipe
from typing import NoReturn, TypeVar

from verify.system.child_process import Exited, ending
from verify.system.endings import end_with

Value = TypeVar("Value")

_FAULTS = signal.SIGSEGV, signal.SIGBUS, signal.SIGABRT, signal.SIGILL, signal.SIGFPE


def isolated(call: Callable[[], Value]) -> Value:
    """What `call` returns or raises. What it imports or changes in memory is lost with the copy.

    Raises Exited if the copy crashes. A signal that is sent to the copy, as by a user or for want
    of memory, is passed on to this process.
    """
    owner = os.getpid()
    reader, writer = Pipe(duplex=False)
    with reader, writer:
        if not (copy := os.fork()):
            _answer(call, writer, owner)
        try:
            writer.close()
            outcome: tuple[Value] | Exception | None = reader.recv()
        except (EOFError, OSError):
            outcome = None
        finally:
            # One that is already dying keeps its own status.
            os.kill(copy, signal.SIGKILL)
            code = os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1])
    if isinstance(outcome, Exception):
        raise outcome
    if outcome:
        return outcome[0]
    if code < 0 and -code not in _FAULTS:
        signal.raise_signal(-code)
    raise Exited(ending(code))


def _answer(call: Callable[[], object], writer: Connection, owner: int) -> NoReturn:
    """Runs in the copy, and none of the owner's handlers or cleanups with it."""
    try:
        # A sweep would copy every page that is shared with the owner.
        gc.freeze()
        for each in signal.valid_signals():
            if callable(signal.getsignal(each)):
                signal.signal(each, signal.SIG_DFL)
        # The caller reports a crash, and joblib would have the stack printed too.
        faulthandler.disable()
        # A progress bar wraps this stream, and its thread may have held the lock at the fork.
        sys.stderr = sys.__stderr__
        end_with(owner)
        writer.send((call(),))
    except Exception as error:
        error.add_note(traceback.format_exc())
        writer.send(error)
    finally:
        os._exit(1)
