"""``python -m benchmarks.random_models [SEEDS]``: which of the paper's cases the draws reach."""

import sys
from collections import Counter

from tests.verify.strategies.draws import cases, draws
from verify.strategies import aliased_hmms

DRAWS = 600


def main(seeds: int = 20) -> None:
    runs = [draws(aliased_hmms(minimal=True), DRAWS, seed) for seed in range(seeds)]
    counts = [Counter(case for model in run for case in cases(model)) for run in runs]
    total = sum(counts, Counter())
    rarest, models = total.most_common()[-1]
    distinct = sum(len({str(model.transition.tolist()) for model in run}) for run in runs)
    print("\n## What the random models reach\n")
    print(
        "A case is a cell of the paper's tables, a sign of δout or of the difference of the two α,"
        " or a degenerate aliased block. The models are from `aliased_hmms(minimal=True)`.\n"
    )
    print("| runs | draws in each | cases | fewest cases in a run |", end=" ")
    print("rarest case | its models in a run | fewest models of any case | repeated matrices |")
    print("|--:|--:|--:|--:|---|--:|--:|--:|")
    print(
        f"| {seeds} | {DRAWS} | {len(total)} | {min(map(len, counts))} | {rarest}"
        f" | {models / seeds:.1f} | {min(count[case] for count in counts for case in total)}"
        f" | {1 - distinct / sum(map(len, runs)):.2%} |"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
