"""``ahmm report --from``, beside the run that it reports, and as the run grows."""

import tempfile
from pathlib import Path

import msgspec
from msgspec.structs import replace

from benchmarks.harness import heading, row, run_process
from verify.report.saved_run import PaperRun, read_run

_ROOT = Path(__file__).parent.parent
_AHMM = "-m", "verify"


def _rendering(saved: Path, out: Path) -> tuple[float, int]:
    return run_process([*_AHMM, "report", "--from", str(saved), "--out", str(out)])


def _repeated(run: PaperRun, copies: int) -> PaperRun:
    """Each copy has its own ids and formulas, so that no cache helps."""
    claims = [
        replace(
            claim,
            id=f"{claim.id}-{copy}",
            statement=f"{copy} + {claim.statement}",
            uses=[f"{used}-{copy}" for used in claim.uses],
            assumes=[f"{used}-{copy}" for used in claim.assumes],
        )
        for copy in range(copies)
        for claim in run.claims
    ]
    return replace(run, claims=claims, audit=None, certification=None, findings=[])


def main() -> None:
    heading("Rendering a report")
    committed = _ROOT / "reports" / "run.json"
    run = read_run(committed)
    assert isinstance(run, PaperRun)
    with tempfile.TemporaryDirectory() as scratch:
        for number, (case, arguments) in enumerate(
            {
                "one claim": ["verify", "lemma-1", "--no-cache"],
                "an implementation": ["conform", str(_ROOT / "examples/adapters/reference.py")],
            }.items()
        ):
            saved = Path(scratch, f"run-{number}.json")
            checking, _ = run_process([*_AHMM, *arguments, "--json", str(saved)])
            row(case, *_rendering(saved, Path(scratch, f"run-{number}")), "the run", checking)
        row("the paper with its figures and audit", *_rendering(committed, Path(scratch, "whole")))
        for copies in 1, 5:
            saved = Path(scratch, f"copies-{copies}.json")
            saved.write_bytes(msgspec.json.encode(_repeated(run, copies)))
            case = f"{copies * len(run.claims):,} claims"
            row(case, *_rendering(saved, Path(scratch, f"copies-{copies}")))


if __name__ == "__main__":
    main()
