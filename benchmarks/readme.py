"""The few rows of reports/speed.md that the README repeats."""

import re

HEADLINES = (
    "ahmm verify",
    "ahmm verify, again",
    "ahmm verify, a new lemma from Theorem 1",
    "proving (23) for every n",
    "log-likelihood: Section 6, n = 4, T = 1,000,000",
    "`learn`, Section 6, T = 100,000, median of 3",
)
_BLOCK = re.compile(r"(?<=<!-- speed -->\n).*(?=<!-- /speed -->)", re.DOTALL)


def with_headlines(readme: str, speed: str) -> str:
    """`readme`, with the `HEADLINES` that the page `speed` has between its two marks."""
    rows = [line[2:-2].split(" | ") for line in speed.splitlines() if line.startswith("| ")]
    lines = [
        f"| {case} | {time} | {peer} | {ratio} |\n"
        for case, time, _, peer, _, ratio in (row for row in rows if row[0] in HEADLINES)
    ]
    header = "| job | time | beside | times as fast |\n|---|--:|---|--:|\n"
    return _BLOCK.sub(lambda _: f"\n{header}{''.join(lines)}\n" if lines else "", readme)
