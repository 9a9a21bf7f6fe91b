"""Timing, peak memory and table rows, shared by every benchmark."""

import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence

Job = Callable[[], object]


def best_time(job: Job, budget: float = 0.5) -> float:
    """The least wall time of `job`, repeated until `budget` seconds are spent."""
    times: list[float] = []
    while sum(times) < budget:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_memory(job: Job) -> int:
    """The most bytes that one call holds at once, as Python and NumPy allocate them."""
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| case | time | peak memory | peer | peer's time | ratio |")
    print("|---|--:|--:|---|--:|--:|", flush=True)


def row(case: str, seconds: float, memory: int, peer: str = "", peer_seconds: float = 0) -> None:
    """One line of the table. The ratio is the peer's time over ours."""
    against = f"{_duration(peer_seconds)} | {peer_seconds / seconds:,.2f}" if peer else " | "
    print(
        f"| {case} | {_duration(seconds)} | {memory / 1e6:,.1f} MB | {peer} | {against} |",
        flush=True,
    )


def measure(case: str, job: Job, peer: str = "", peer_job: Job | None = None) -> None:
    """Time `job` warm, and its peer in the same run."""
    job()
    seconds = best_time(job)
    row(case, seconds, peak_memory(job), peer, best_time(peer_job) if peer_job else 0)


def run_process(arguments: Sequence[str], **environment: str) -> tuple[float, int]:
    """Run Python with `arguments`; return its wall time and peak resident bytes."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.DEVNULL, env=os.environ | environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, arguments)
    return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _duration(seconds: float) -> str:
    for unit, scale in ("s", 1), ("ms", 1e3):
        if seconds * scale >= 1:
            return f"{seconds * scale:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"
