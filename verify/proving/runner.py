"""Checks a selection of claims on all cores and grades them."""

import math
import platform
import time
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from uuid import UUID, uuid4

from numeric.errors import InputError
from verify.proving import catalogue
from verify.proving.cache.passed_checks import PassedChecks
from verify.proving.checks import Settings
from verify.proving.claim import Claim
from verify.proving.evaluation.exact import Unevaluable
from verify.proving.evaluation.saved_cases import load_case
from verify.proving.finding import judged
from verify.proving.grading import Checked, Graded, grade
from verify.proving.sequent import applies, refutation
from verify.proving.trials.examples import forget_examples
from verify.results.verification import SavedCase, VerificationRun
from verify.system.garbage_collection import collect_if_doubled, not_collecting
from verify.system.workers import gathered, worker_count, working_on

TRUSTED = (
    "The transcription of the paper's formulas, which is shown beside every claim.",
    "The normal form: block products, transposes, diag, Kronecker's delta, and that the order and "
    "the names of summation indices do not matter.",
    "The step from one generic non-aliased state to all of them, for every n ≥ 3.",
    "Inverses: of a diagonal matrix, of S by its 2 × 2 block, and X⁻¹X = I for invertible X.",
    "Clearing a denominator that is shown to be non-zero; the meaning of √, min, max and cases.",
    "Equals may replace equals; what holds for all values holds for each; a sum of non-negative "
    "terms is at least each of them.",
    "SymPy's polynomial arithmetic, FLINT's rational arithmetic, and z3's answer unsat.",
)
_VERSIONED = ("aliased-hmm", "sympy", "z3-solver", "hypothesis", "python-flint", "numpy", "mpmath")
# Starting workers takes longer than checking this many claims.
_FEW = 12


@lru_cache(maxsize=1)
def _begin(run: UUID) -> None:
    """Once in each process."""
    catalogue.begin(run)
    collect_if_doubled()


@not_collecting()
def run(
    selectors: Sequence[str] = (),
    settings: Settings = Settings(),  # noqa: B008 (it is immutable)
    jobs: int = -1,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    *,
    cache: Path | None = None,
    on_running: Callable[[list[str]], None] | None = None,
) -> VerificationRun:
    """Check the selected claims and all that they use. `jobs` is joblib's ``n_jobs``.

    cache: a file of the checks that have passed, which are not run again.
    on_running: called from another thread, again and again, with the ids now being checked.
    """
    start = time.perf_counter()
    _begin(this_run := uuid4())
    files = catalogue.files_in(selectors)
    chosen = catalogue.select(selectors)
    claims = catalogue.with_support(chosen, catalogue.by_id(files))
    title = catalogue.title_of(files)
    passed = PassedChecks(cache, claims, settings)
    checks = {claim.id: passed.recall(claim) for claim in claims}
    waiting = [claim for claim in claims if list(checks[claim.id].results) != claim.check_names]
    workers = 1 if len(waiting) <= _FEW else worker_count(jobs)
    work = partial(_check, run=this_run, files=files, settings=settings, cache=cache)
    checks |= gathered(work, _groups(waiting, workers), workers, on_progress, on_running)
    options = ["--thorough"] * settings.thorough + ["--seed", str(settings.seed)] * bool(
        settings.seed
    )
    graded: dict[str, Graded] = {}
    for claim in claims:
        own_files = () if claim in catalogue.paper() else files
        command = ["ahmm", "verify", *own_files, claim.id, *options]
        graded[claim.id] = grade(claim, checks[claim.id], [graded[u] for u in claim.uses], command)
        if claim not in catalogue.paper():
            graded[claim.id].result.origin = "user"
    return VerificationRun(
        title=title,
        seed=settings.seed,
        thorough=settings.thorough,
        versions={"python": platform.python_version()} | {p: version(p) for p in _VERSIONED},
        seconds=round(time.perf_counter() - start, 2),
        trusted=list(TRUSTED),
        claims=[graded[claim.id].result for claim in chosen],
        supporting=[graded[claim.id].result for claim in claims if claim not in chosen],
        findings=judged(catalogue.findings(), {k: g.result.verdict for k, g in graded.items()}),
    )


def _groups(claims: Sequence[Claim], workers: int) -> list[list[str]]:
    """Claims that share draws, even through other claims, so that each is drawn once.

    A group is cut if it is more than one worker's share. The largest come first.
    """
    sharing: dict[frozenset[Hashable], list[str]] = {}
    for claim in claims:
        draws = frozenset(each for trial in claim.trials for each in trial.draws)
        sharing.setdefault(draws, []).append(claim.id)
    joined: dict[frozenset[Hashable], list[str]] = {}
    for draws, ids in sharing.items():
        met = [other for other in joined if other & draws]
        earlier = [each for other in met for each in joined.pop(other)]
        joined[draws.union(*met)] = earlier + ids
    most = math.ceil(len(claims) / workers)
    groups = (ids[k : k + most] for ids in joined.values() for k in range(0, len(ids), most))
    return sorted(groups, key=len, reverse=True)


@not_collecting()
def _check(
    ids: list[str], run: UUID, files: tuple[str, ...], settings: Settings, cache: Path | None
) -> dict[str, Checked]:
    # Only a worker needs SymPy and z3.
    from verify.proving.checking import check_claim

    _begin(run)
    claims = [catalogue.by_id(files)[each] for each in ids]
    # A worker reads a user's file for itself, perhaps after an edit, so it makes its own keys.
    passed, done = PassedChecks(cache, claims, settings), {}
    try:
        for claim in claims:
            with working_on(claim.id):
                done[claim.id] = check_claim(claim, settings, passed.recall(claim))
            passed.keep(claim, done[claim.id])
        return done
    finally:
        forget_examples()


def replay(selectors: Sequence[str], saved: SavedCase) -> str | None:
    """What is wrong with one claim on one saved example, if anything."""
    chosen = catalogue.select(selectors)
    claim, *others = [claim for claim in chosen if claim.id in selectors] or chosen
    if others:
        raise InputError("--replay needs the id of one claim")
    sequent = claim.corrected
    case = load_case(saved, sequent)
    try:
        if not applies(sequent, case):
            raise InputError(f"the saved case does not meet the hypotheses of {claim.id}")
        trials = claim.trials if case.has_model else ()
        complaints = [t.complaint(sequent, case) for t in trials] or [refutation(sequent, case)]
    except Unevaluable as error:
        raise InputError(f"{claim.id} cannot be evaluated on the saved case: {error}") from None
    return next((f"{claim.id}: {each}" for each in complaints if each), None)
