"""Start-up of the command line beside ``import numpy``, and the whole verification."""

import tempfile
from pathlib import Path

from benchmarks.harness import heading, row, run_process

EXAMPLES = Path(__file__).parent.parent / "examples"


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
        ("show lemma-1", ["show", "lemma-1"]),
        ("verify examples/my_lemma.py", ["verify", str(EXAMPLES / "my_lemma.py")]),
        ("verify", ["verify"]),
    ]:
        row(f"ahmm {label}", *quickest(["-m", "verify", *arguments], 2))
    with tempfile.TemporaryDirectory() as empty:
        cold = run_process(["-m", "verify", "verify"], NUMBA_CACHE_DIR=empty)
        row("ahmm verify, compiling the recursions", *cold)


if __name__ == "__main__":
    main()
