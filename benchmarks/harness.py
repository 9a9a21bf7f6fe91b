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
    print(f"\n## {title}\n\n| case | time | peak memory | peer | peer's time | ratio |")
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


# A child inherits its parent's peak memory, so a small process starts the one that is measured.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run_process(arguments: Sequence[str], **environment: str) -> tuple[float, int]:
    """Run Python with `arguments`; return its wall time and its largest process's peak bytes."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *arguments]
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | environment
    seconds, peak = subprocess.check_output(command, env=variables).split()
    return float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024)


def _duration(seconds: float) -> str:
    for unit, scale in ("s", 1), ("ms", 1e3):
        if seconds * scale >= 1:
            return f"{seconds * scale:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"
