"""Checks claims for a command, with progress on the terminal."""

import gc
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
    from verify.proving import runner
    from verify.proving.cache.store import default_file
    from verify.proving.checks import Settings

    settings, cache = Settings(seed, thorough), default_file() if cached else None
    with progress("Checking") as bar:
        run = runner.run(selectors, settings, jobs or -1, bar, cache=cache, on_running=bar.running)
    # What was loaded stays until the command ends. Sweeping it then takes a fifth of a rerun.
    gc.freeze()
    return run
