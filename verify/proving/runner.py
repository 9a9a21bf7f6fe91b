"""Checks a selection of claims on all cores and grades them."""

import platform
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version

import joblib

from numeric.errors import InputError
from verify.proving import catalogue
from verify.proving.checks import Settings
from verify.proving.evaluation import Unevaluable
from verify.proving.grading import grade
from verify.proving.results import CheckResult, ClaimResult, SavedCase, VerificationRun
from verify.proving.saved_cases import load_case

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


def run(
    selectors: Sequence[str] = (),
    settings: Settings = Settings(),  # noqa: B008 (it is immutable)
    jobs: int = -1,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> VerificationRun:
    """Check the selected claims and all that they use. `jobs` is joblib's ``n_jobs``."""
    start = time.perf_counter()
    files = catalogue.files_in(selectors)
    chosen = catalogue.select(selectors)
    claims = catalogue.with_support(chosen, catalogue.by_id(files))
    parallel = joblib.Parallel(
        1 if len(claims) <= _FEW else jobs, return_as="generator_unordered", batch_size=1
    )
    checks: dict[str, list[CheckResult]] = {}
    on_progress(0, len(claims))
    # The simulations come last in the paper and take longest, so they start first.
    tasks = (joblib.delayed(_check)(claim.id, files, settings) for claim in reversed(claims))
    for claim_id, results in parallel(tasks):
        checks[claim_id] = results
        on_progress(len(checks), len(claims))
    options = ["--thorough"] * settings.thorough + ["--seed", str(settings.seed)] * bool(
        settings.seed
    )
    graded: dict[str, ClaimResult] = {}
    for claim in claims:
        own_files = () if claim in catalogue.paper() else files
        command = ["ahmm", "verify", *own_files, claim.id, *options]
        graded[claim.id] = grade(claim, checks[claim.id], [graded[u] for u in claim.uses], command)
    return VerificationRun(
        seed=settings.seed,
        thorough=settings.thorough,
        versions={"python": platform.python_version()} | {p: version(p) for p in _VERSIONED},
        seconds=round(time.perf_counter() - start, 2),
        trusted=list(TRUSTED),
        claims=[graded[claim.id] for claim in chosen],
        supporting=[graded[claim.id] for claim in claims if claim not in chosen],
    )


def _check(claim: str, files: tuple[str, ...], settings: Settings) -> tuple[str, list[CheckResult]]:
    # Only a worker needs SymPy and z3.
    from verify.proving.checking import check_claim

    return claim, check_claim(catalogue.by_id(files)[claim], settings)


def replay(selectors: Sequence[str], saved: SavedCase) -> str | None:
    """What is wrong with one claim on one saved example, if anything."""
    chosen = catalogue.select(selectors)
    claim, *others = [claim for claim in chosen if claim.id in selectors] or chosen
    if others:
        raise InputError("--replay needs the id of one claim")
    sequent = claim.corrected
    case = load_case(saved, sequent)
    try:
        if not sequent.applies(case):
            raise InputError(f"the saved case does not meet the hypotheses of {claim.id}")
        trials = claim.trials if case.has_model else ()
        complaints = [t.complaint(sequent, case) for t in trials] or [sequent.refutation(case)]
    except Unevaluable as error:
        raise InputError(f"{claim.id} cannot be evaluated on the saved case: {error}") from None
    return next((f"{claim.id}: {each}" for each in complaints if each), None)
