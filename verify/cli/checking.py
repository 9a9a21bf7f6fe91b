"""Checks claims for a command, with progress on the terminal."""

import gc
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from verify.cli.terminal import progress

if TYPE_CHECKING:
    from verify.results.verification import VerificationRun


def check_claims(
    selectors: Sequence[str],
    *,
    cached: bool,
    seed: int = 0,
    thorough: bool = False,
    jobs: int | None = None,
) -> "VerificationRun":
    # Proofs repeat one another's products, and SymPy would remember only the last thousand.
    os.environ.setdefault("SYMPY_CACHE_SIZE", "100000")
    # On new or small pages, z3 takes longer to set up its tables than to solve most problems.
    os.environ.setdefault("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864")
    from verify.proving import runner
    from verify.proving.cache.store import default_file
    from verify.proving.checks import Settings

    settings, cache = Settings(seed, thorough), default_file() if cached else None
    with progress("Checking") as bar:
        run = runner.run(selectors, settings, jobs or -1, bar, cache=cache, on_running=bar.running)
    # What was loaded stays until the command ends. Sweeping it then takes a fifth of a rerun.
    gc.freeze()
    return run
