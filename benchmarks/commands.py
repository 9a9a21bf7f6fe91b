"""Start-up of the command line beside ``import numpy``, and the whole verification."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from benchmarks.harness import heading, row, run_process

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="REVISION", help="also time this git revision")
    revision = parser.parse_args().beside
    with tempfile.TemporaryDirectory() as folder:
        if revision and not exported(revision, Path(folder)):
            parser.error(f"git cannot export {revision}")
        single_commands()
        if revision:
            ours, theirs = in_turns([ROOT, Path(folder)], ["verify"])
            row("ahmm verify, best of two cold runs", *ours, f"revision {revision}", theirs[0])


def exported(revision: str, folder: Path) -> bool:
    archive = folder / "packages.tar"
    command = ["git", "archive", "--output", archive, "--", revision, "numeric", "verify"]
    if subprocess.run(command, cwd=ROOT).returncode:
        return False
    subprocess.run(["tar", "-xf", archive], cwd=folder, check=True)
    return True


def in_turns(trees: list[Path], arguments: list[str]) -> list[tuple[float, int]]:
    """The better of two runs of `ahmm` from each tree, with this interpreter and no cached check.

    The second round goes backwards, so that a drift in the machine's speed favours no tree.
    """
    timings: dict[Path, list[tuple[float, int]]] = {tree: [] for tree in trees}
    for tree in *trees, *reversed(trees):
        with tempfile.TemporaryDirectory() as empty:
            # Without a safe path, the working directory would come before the tree.
            variables = {"PYTHONPATH": str(tree), "PYTHONSAFEPATH": "1", "AHMM_CACHE_DIR": empty}
            timings[tree].append(run_process(["-m", "verify", *arguments], CI="", **variables))
    return [min(timings[tree]) for tree in trees]


def single_commands() -> None:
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
