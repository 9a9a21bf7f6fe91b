"""The surveys as one page of Markdown."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.libraries.manifest import FOLDER
from benchmarks.libraries.survey import Survey
from verify.conformance.operations import OPERATIONS
from verify.conformance.results import ConformanceRun

TITLE = "# Libraries under the conformance suite\n"
_INTRODUCTION = """\
`python -m benchmarks.libraries` wrote this page. It installs each library into an environment of \
its own, and runs the [checks]({operations}) on {seeds}. It also runs a few lines \
for each finding that use the library alone, and shows what they print.

The suite looks for trouble: outliers, zero transitions, states with no data. A failure there says \
little about everyday use, and the counts are no ranking, since the adapters offer different \
operations. The kind of each finding is our reading, which the authors have not reviewed.

| kind | meaning |
|---|---|
| bug | valid input gets a wrong answer or an error, which the method does not call for |
| limit | a deliberate safeguard, or a known weakness of the method that the library chose |
| convention | the library means something else than the suite does, and is not wrong |

## Checks passed

A check in which every case is declined or too small is not counted, and nor are the optional \
refusals of malformed input."""


def page(surveys: Mapping[str, Survey], seeds: int, folder: Path) -> str:
    """Its links lead from `folder`."""
    operations = _relative(FOLDER.parents[1] / "docs" / "conformance.md", folder) + "#operations"
    which = f"seeds 0 to {seeds - 1}" if seeds > 1 else "seed 0"
    blocks = [_INTRODUCTION.format(operations=operations, seeds=which), _overview(surveys)]
    for name, survey in surveys.items():
        blocks += _section(name, survey, folder)
    return TITLE + "".join(f"\n{block}\n" for block in blocks)


def _overview(surveys: Mapping[str, Survey]) -> str:
    firsts = {
        name if adapter == name else f"{name}, `{adapter}`": runs[0]
        for name, survey in surveys.items()
        for adapter, runs in survey.runs.items()
    }
    rows = [[f"`{name}`", *(_tally(run, name) for run in firsts.values())] for name in OPERATIONS]
    return _table(["operation", *firsts], (row for row in rows if any(row[1:])))


def _tally(run: ConformanceRun, operation: str) -> str:
    counts = Counter(check.outcome for check in run.checks if check.operation == operation)
    tried = counts.total() - counts["unsupported"]
    return f"{counts['pass']} of {tried}" if tried else ""


def _section(name: str, survey: Survey, folder: Path) -> Iterator[str]:
    library, (run, *_) = survey.library, next(iter(survey.runs.values()))
    theirs = {key.removeprefix("adapter's "): value for key, value in run.environment.items()}
    runtime = ("R {R}" if library.conda else "Python {python} and NumPy {numpy}").format_map(theirs)
    yield f"## {name} {run.library_version}"
    yield (
        f"Installed as `{' '.join(library.pip + library.conda)}`, under {runtime}."
        f" Run through {' and '.join(_link(path, folder) for path in library.adapters.values())}."
        f" {library.note}"
    )
    if discrepancies := survey.discrepancies():
        yield "\n".join(f"- **Unsettled:** {text}" for text in discrepancies)
    elif library.findings:
        yield "The same checks fail on every seed, and each is confirmed below."
    else:
        yield "No check fails on any seed."
    for finding, lines in zip(library.findings, survey.lines, strict=True):
        yield f"**{finding.kind.capitalize()}.** {finding.text}"
        rows = (
            [
                ", ".join(f"`{check}`" for check in line.checks) or "none",
                _short(line.got),
                _short(line.right),
            ]
            for line in lines
        )
        yield _table(
            ["failed checks", f"{_link(finding.script, folder)} gets", "in place of"], rows
        )


def _short(printed: str) -> str:
    try:
        return f"{float(printed):.6g}"
    except ValueError:
        return printed


def _link(path: str, folder: Path) -> str:
    return f"[{Path(path).name}]({_relative(FOLDER / path, folder)})"


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
