"""A user's claims as items of their own pytest run."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from numeric.errors import InputError
from verify.proving import catalogue
from verify.proving.checks import Settings
from verify.results.explanation import claim_explanation
from verify.results.verification import VerificationRun


def claim_tests(
    *selectors: str | Path, seed: int = 0, thorough: bool = False, jobs: int = 1
) -> Callable[..., None]:
    """A test function with one item for each claim: ``test_lemmas = claim_tests("lemmas.py")``.

    The arguments are those of ``ahmm verify``. A claim that is undecided fails. Nothing is taken
    from the cache or put into it, since a test run may patch anything.
    """
    import pytest

    from verify.proving import runner

    # A test may change the directory before the claims are checked.
    chosen = [str(Path(s).absolute()) if str(s).endswith(".py") else str(s) for s in selectors]
    try:
        ids = [claim.id for claim in catalogue.select(chosen)]
    except InputError as error:
        reason = str(error)
        return lambda: pytest.fail(reason, pytrace=False)

    @cache
    def checked() -> VerificationRun | InputError:
        try:
            return runner.run(chosen, Settings(seed, thorough), jobs)
        except InputError as error:
            return error

    @pytest.mark.parametrize("id", ids)
    def test(id: str) -> None:
        if isinstance(run := checked(), InputError):
            pytest.fail(str(run), pytrace=False)
        (claim,) = (each for each in run.claims if each.id == id)
        if claim.verdict in ("failed", "undecided"):
            pytest.fail("\n".join(claim_explanation(claim)), pytrace=False)

    return test
