"""Audits a selection of claims on all cores."""

import tempfile
import time
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID, uuid4

from verify.evidence.second_solver import obligations
from verify.proving import catalogue
from verify.proving.checks import Settings
from verify.results.audit import Audit, ClaimMutants, Mutation
from verify.system.workers import gathered

if TYPE_CHECKING:
    from verify.evidence.mutation.survivors import Explainer

# Neighbouring claims share their examples and the claims that they cite, so they go together.
_TOGETHER = 8


def run(
    selectors: Sequence[str] = (),
    seed: int = 0,
    jobs: int = -1,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    *,
    mutate: bool = True,
    recheck: bool = True,
    smt: Path | None = None,
) -> Audit:
    """Mutate the selected claims, and check their obligations with cvc5.

    The SMT-LIB files are kept in the directory `smt`, if one is given.
    """
    start = time.perf_counter()
    catalogue.begin(this_run := uuid4())
    files, chosen = catalogue.files_in(selectors), catalogue.select(selectors)
    catalogue.with_support(chosen, catalogue.by_id(files))
    ids = [claim.id for claim in chosen]
    if smt:
        obligations.make_room(smt, ids)
    groups = [ids[k : k + _TOGETHER] for k in range(0, len(ids), _TOGETHER)]
    work = partial(_audit, run=this_run, files=files, seed=seed, mutate=mutate, recheck=recheck)
    done = gathered(work, groups, jobs if len(groups) > 1 else 1, on_progress)
    audit = Audit(seed=seed, seconds=0)
    if mutate:
        audit.mutation = Mutation(claims=[found for each in ids if (found := done[each][0])])
    if recheck:
        with tempfile.TemporaryDirectory(prefix="ahmm-") as scratch:
            scripts = {each: done[each][1] for each in ids}
            audit.recheck = obligations.recheck(scripts, smt or Path(scratch), jobs)
    audit.seconds = round(time.perf_counter() - start, 2)
    return audit


def _audit(
    ids: Sequence[str], run: UUID, files: tuple[str, ...], seed: int, mutate: bool, recheck: bool
) -> dict[str, tuple[ClaimMutants | None, list[str] | None]]:
    # Only a worker needs SymPy and z3.
    from verify.evidence.mutation.judge import mutants_of

    catalogue.begin(run)
    explainer = _explainer(run, files, seed)
    claims = (catalogue.by_id(files)[each] for each in ids)
    return {
        claim.id: (
            mutants_of(claim, explainer) if mutate else None,
            explainer.obligations(claim) if recheck else None,
        )
        for claim in claims
    }


@lru_cache(maxsize=1)
def _explainer(run: UUID, files: tuple[str, ...], seed: int) -> "Explainer":
    from verify.evidence.mutation.survivors import Explainer

    return Explainer(catalogue.by_id(files), Settings(seed, shrink=False))
