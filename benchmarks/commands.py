"""Start-up of the command line beside ``import numpy``, and the whole verification."""

import tempfile
from pathlib import Path

from benchmarks.harness import heading, row, run_process

EXAMPLES = Path(__file__).parent.parent / "examples"
LEMMA = """
from verify.claims.draws import ANY_START
from verify.claims.notation.chain import delta_out
from verify.claims.notation.laws import H, Minimal
from verify.claims.reference import on
from verify.proving import Implies, Ne, Section, cite, prove

mine = Section("mine", given=cite("theorem-1").corrected.given, trials=on(ANY_START))
mine.claim("needed", "δout ≠ 0", Implies(Minimal(H), Ne(delta_out, 0)), proof=prove("theorem-1"))
"""


def quickest(arguments: list[str], repeats: int) -> tuple[float, int]:
    return min(run_process(arguments) for _ in range(repeats))


def main() -> None:
    heading("The command line")
    numpy_seconds, _ = quickest(["-c", "import numpy"], 15)
    for label, arguments in [
        ("--help", ["--help"]),
        ("analyze, n = 4", ["analyze", str(EXAMPLES / "models" / "section6.json")]),
    ]:
        timing = quickest(["-m", "verify", *arguments], 15)
        row(f"ahmm {label}", *timing, "import numpy", numpy_seconds)
    for label, arguments in [
        ("list", ["list"]),
        ("show lemma-1", ["show", "lemma-1", "--no-cache"]),
        ("verify examples/my_lemma.py", ["verify", str(EXAMPLES / "my_lemma.py"), "--no-cache"]),
    ]:
        row(f"ahmm {label}", *quickest(["-m", "verify", *arguments], 2))
    with tempfile.TemporaryDirectory() as empty:
        cold = run_process(["-m", "verify", "verify", "--no-cache"], NUMBA_CACHE_DIR=empty)
        row("ahmm verify, compiling the recursions", *cold)
    with tempfile.TemporaryDirectory() as empty:
        with_a_cache(Path(empty))


def with_a_cache(folder: Path) -> None:
    def timed(*arguments: str) -> tuple[float, int]:
        return run_process(["-m", "verify", *arguments], AHMM_CACHE_DIR=str(folder), CI="")

    cold_seconds, memory = timed("verify")
    row("ahmm verify", cold_seconds, memory)
    row("ahmm verify, again", *timed("verify"), "the first run", cold_seconds)
    row("ahmm show theorem-3, then", *timed("show", "theorem-3"), "the first run", cold_seconds)
    (lemma := folder / "lemma.py").write_text(LEMMA, encoding="utf-8")
    row("ahmm verify, a new lemma from Theorem 1", *timed("verify", str(lemma)))


if __name__ == "__main__":
    main()
