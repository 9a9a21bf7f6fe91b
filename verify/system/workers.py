"""Work shared among joblib's processes, which end with this one and leave no file behind."""

import gc
import multiprocessing
import os
import shutil
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeVar

import joblib

from verify.system.endings import Unfinished, end_with

Value = TypeVar("Value")

_POLL_SECONDS = 0.2
# Threads of one process share its drawn examples, `sys.path` and the collector's settings. They
# take turns, which costs nothing: the work is Python's, and would hold its global lock anyway.
_ONE_AT_A_TIME = threading.RLock()
_board: ContextVar[str | None] = ContextVar("board", default=None)


def worker_count(jobs: int) -> int:
    """`jobs` is joblib's ``n_jobs``: −1 is one for each core."""
    return int(joblib.effective_n_jobs(jobs))


def gathered(
    work: Callable[[list[str]], dict[str, Value]],
    groups: Sequence[list[str]],
    jobs: int,
    on_progress: Callable[[int, int], None],
    on_running: Callable[[list[str]], None] | None = None,
) -> dict[str, Value]:
    """The union of what `work` gives for each group of ids. One job runs in this process.

    `on_running` is told, from another thread, what the workers on this machine are `working_on`.
    Raises Unfinished if a worker dies. However this ends early, the workers are killed.
    """
    found: dict[str, Value] = {}
    total = sum(map(len, groups))
    on_progress(0, total)
    parallel = joblib.Parallel(jobs, return_as="generator_unordered", batch_size=1)
    scratch = _scratch().name if worker_count(jobs) > 1 else None
    task = joblib.delayed(_supervised)
    try:
        with (
            warnings.catch_warnings(),
            _watched(on_running) as board,
            closing(
                parallel(task(work, g, os.getpid(), scratch, board) for g in groups)
            ) as results,
        ):
            # joblib takes a generator that is closed early for a mistake of the programmer.
            warnings.filterwarnings("ignore", ".*adjusting the input task iterator")
            # It replaces a worker that has grown, between two tasks, and no work is lost.
            warnings.filterwarnings("ignore", "A worker stopped while some jobs")
            for result in results:
                found |= result
                on_progress(len(found), total)
    except BrokenExecutor:
        raise Unfinished(
            f"a worker process died after {len(found)} of {total} claims, so there is no result."
            " The usual cause is too little memory: try fewer --jobs"
        ) from None
    return found


@contextmanager
def working_on(name: str) -> Iterator[None]:
    """Within `work`, say which id it has reached."""
    board = _board.get()
    with ExitStack() as cleanup:
        # On another machine there is no such folder.
        with suppress(OSError):
            if board:
                notice = cleanup.enter_context(tempfile.NamedTemporaryFile("w", dir=board))
                print(name, file=notice, flush=True)
        yield


@contextmanager
def _watched(on_running: Callable[[list[str]], None] | None) -> Iterator[str | None]:
    """A folder in which each worker posts a file with what it is working on."""
    if on_running is None:
        yield None
        return
    ended = threading.Event()

    def watch() -> None:
        while not ended.wait(_POLL_SECONDS):
            with suppress(OSError):
                posted = [each.read_text().strip() for each in Path(board).iterdir()]
                on_running(sorted(filter(None, posted)))

    with tempfile.TemporaryDirectory(dir=_scratch().name, ignore_cleanup_errors=True) as board:
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield board
        finally:
            ended.set()
            watcher.join()


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    """For the temporary files of the workers, since one that is killed cannot remove its own."""
    return tempfile.TemporaryDirectory(prefix="ahmm-", ignore_cleanup_errors=True)


def _supervised(
    work: Callable[[list[str]], Value],
    ids: list[str],
    owner: int,
    scratch: str | None,
    board: str | None,
) -> Value:
    # A thread, or a worker on another machine, is not the owner's child.
    parent = multiprocessing.parent_process()
    _board.set(board)
    with _ONE_AT_A_TIME, ExitStack() as after:
        if scratch and parent and parent.pid == owner:
            _follow(owner, scratch)
            # Or joblib would sweep all that is loaded between tasks, and Python at the end.
            after.callback(gc.freeze)
        return work(ids)


@cache
def _follow(owner: int, scratch: str) -> None:
    """Once in each worker."""
    tempfile.tempdir = scratch
    end_with(owner, lambda: shutil.rmtree(scratch, ignore_errors=True))
