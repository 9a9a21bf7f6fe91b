"""``ahmm report``."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from numeric.errors import InputError
from verify.cli.checking import check_claims
from verify.cli.options import SeedOption, SelectorsArgument, ThoroughOption
from verify.cli.terminal import progress, say
from verify.system.output_files import OutputFiles

if TYPE_CHECKING:
    from verify.report.saved_run import PaperRun


def command(
    selectors: SelectorsArgument = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the report goes, in place of the last one.")
    ] = Path("ahmm-report"),
    thorough: ThoroughOption = False,
    audit: Annotated[
        bool,
        typer.Option("--audit", help="Also mutate the claims and ask cvc5; this takes minutes."),
    ] = False,
    coq: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Also have Coq check the claims, in this project of ahmm certify."
        ),
    ] = None,
    seed: SeedOption = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Worker processes; one for each core by default.")
    ] = None,
    saved: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="RUN.json", help="Check nothing: render a run of verify or conform."
        ),
    ] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="RUN.json", help="Show what changed since this run.")
    ] = None,
) -> None:
    """Check the paper and write the report: HTML, Markdown, LaTeX, JSON, JUnit and a badge.

    The exit code is that of the run, or 1 if an implementation got worse --against another run.
    """
    from verify.cli.views.conformance_text import regression_text
    from verify.report import bundle
    from verify.report.content.comparison import regressions
    from verify.report.publishing import publish, require_room
    from verify.report.saved_run import read_run

    earlier = None if against is None else read_run(against)
    outputs = OutputFiles([against])
    outputs.require_no_input(out / bundle.RUN)
    outputs.reserve_directory(out)
    if saved is None:
        if earlier is not None and earlier.kind != "verify":
            raise InputError(f"{against} is a run of ahmm conform; give the other one with --from")
        require_room(out, bundle.OF_EVERY_PAPER_RUN)
        if coq:
            from verify.evidence.coq.project import Project

            outputs.reserve_directory(coq)
            Project(coq).require_room()
    elif selectors or thorough or audit or coq or seed:
        raise InputError(
            "--from checks nothing, so it takes no claims, --thorough, --audit, --coq or --seed"
        )
    if saved:
        run = read_run(saved)
    else:
        run = _check(selectors or [], seed, thorough, audit, coq, jobs or -1)
    files = bundle.render(run, earlier)
    if saved and saved.resolve() == (out / bundle.RUN).resolve():
        files[bundle.RUN] = saved.read_bytes()
    publish(out, files)
    article = f"{bundle.CORRIGENDUM}, " * (bundle.CORRIGENDUM in files)
    say(f"Wrote {out / bundle.HTML}, with {article}Markdown, JSON, JUnit and a badge beside it.")
    if run.exit_code:
        say(f"The run did not pass; {out / bundle.SUMMARY} says why.", err=True)
    if lost := regressions(earlier, run) if earlier else []:
        say(regression_text(lost), err=True)
    raise typer.Exit(1 if lost else run.exit_code)


def _check(
    selectors: list[str], seed: int, thorough: bool, audit: bool, coq: Path | None, jobs: int
) -> "PaperRun":
    import msgspec

    from verify.report.saved_run import PaperRun

    checked = check_claims(selectors, cached=False, seed=seed, thorough=thorough, jobs=jobs)
    run = PaperRun(**msgspec.structs.asdict(checked))
    if not selectors:
        from verify.figures.collection import paper_figures

        run.figures = paper_figures(run.claims)
    if audit:
        from verify.evidence.audit import run as run_audit

        with progress("Auditing") as update:
            run.audit = run_audit(selectors, seed, jobs, update)
    else:
        say("Not run: the mutation test and the second solver (add --audit).", err=True)
    if coq:
        from verify.evidence.coq.certifying import certify

        run.certification = certify(selectors, coq, jobs, progress)
    else:
        say("Not run: Coq (add --coq DIR).", err=True)
    if not thorough:
        say("Not run: the extra examples and Figure 3 (add --thorough).", err=True)
    return run
