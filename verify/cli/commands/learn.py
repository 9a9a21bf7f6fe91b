"""``ahmm learn``."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from verify.cli import file_kinds
from verify.cli.options import JsonOption
from verify.cli.terminal import progress, say
from verify.cli.views.figure_file import figure_format, save_figure
from verify.system.output_files import OutputFiles

_MOST_NOTES = 10


def command(
    traces: Annotated[
        list[Path],
        typer.Argument(metavar="TRACE...", help="Text tables or .npy files."),
    ],
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|NUMBER",
            help="Which column; numbers count from 1. Repeat it for a sequence in each of several.",
        ),
    ] = None,
    time: Annotated[
        str | None,
        typer.Option(metavar="COLUMN|none", help="The samples' times; by default they are found."),
    ] = None,
    trace_id: Annotated[
        str | None,
        typer.Option(metavar="COLUMN|none", help="The ids of several traces; by default found."),
    ] = None,
    decimal: Annotated[
        str | None, typer.Option(metavar=".|,", help="The decimal mark, if a file leaves it open.")
    ] = None,
    every: Annotated[int, typer.Option(min=1, metavar="K", help="Keep one sample in K.")] = 1,
    outputs: Annotated[
        int | None, typer.Option(metavar="N", help="The number of distinct outputs, if known.")
    ] = None,
    family: Annotated[
        str | None,
        typer.Option(
            metavar="gaussian|poisson|categorical", help="By default, whichever fits better."
        ),
    ] = None,
    emissions: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Take the outputs from this model file.")
    ] = None,
    level: Annotated[float, typer.Option(metavar="P", help="The rate of false alarms.")] = 0.01,
    method: Annotated[
        str,
        typer.Option(metavar="likelihood|paper", help="paper is Section 5, which is less safe."),
    ] = "likelihood",
    json: JsonOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Save the fitted model.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the fit as .png, .svg or .pdf.")
    ] = None,
    path: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the decoded level of each sample.")
    ] = None,
) -> None:
    """Test a recording for aliased states, and fit a model to it."""
    from itertools import count

    from numeric.io.model_file import load_model, save_model
    from numeric.io.trace_file import read_traces

    files = OutputFiles([*traces, emissions])
    json_file = files.reserve(json, file_kinds.LEARNING)
    model_file = files.reserve(out, file_kinds.FITTED_MODEL)
    plot_file = files.reserve(plot, file_kinds.FIT_PLOT)
    path_file = files.reserve(path, file_kinds.LEVEL_PATH)
    if plot:
        figure_format(plot)
    known = load_model(emissions).distinct if emissions else None
    with progress("Learning") as update:
        notes: list[str] = []
        read = read_traces(traces, column, decimal, time=time, trace_id=trace_id, notes=notes)
        sequences = [one[::every] for one in read]

        from numeric.learning import learn

        passes = count(1)
        result = learn(
            sequences,
            known,
            outputs=outputs,
            family=family,
            level=level,
            method=cast(Any, method),
            # The number of passes is not known beforehand, so the bar closes in on its end.
            progress=lambda: update(done := next(passes), done + 60),
        )

    if unlisted := notes[_MOST_NOTES:]:
        notes[_MOST_NOTES:] = [f"Reading the files gave {len(unlisted):,} more such notes."]
    result = replace(result, notes=(*notes, *result.notes))

    from verify.cli.views.learning_json import learning_json
    from verify.cli.views.learning_text import learning_text

    if json != "-":
        say(learning_text(result, level))
    if json_file:
        json_file.write_json(learning_json(result))
    if model_file and result.model:
        with model_file.path() as model_path:
            save_model(result.model, model_path)
    if path and path_file and result.model:
        from numeric.learning.level_path import level_paths
        from verify.cli.views.level_table import write_levels

        with path_file.stream() as stream:
            write_levels(stream, path.suffix.lower(), level_paths(result, sequences), every)
    for unwritten in filter(None, () if result.model else (out, path)):
        say(f"{unwritten} was not written: the data are outside the model.", err=True)
    if plot_file:
        from verify.cli.views.fit_plot import fit_plot
        from verify.figures.fit import fit_figure

        save_figure(fit_plot(fit_figure(result, sequences)), plot_file)
