"""Options and output that the commands for testing an implementation share."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from numeric.errors import InputError
from verify.cli import file_kinds
from verify.cli.terminal import say
from verify.system.output_files import OutputFiles

if TYPE_CHECKING:
    from verify.conformance.policy import Policy
    from verify.conformance.results import ConformanceRun

OnlyOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Only this operation, check or glob. May be repeated."),
]
RequireOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="OP",
        help="Fail if this operation is not offered or declines a case. May be repeated; 'all' is"
        " every operation, and 'validation' is the refusal of malformed input.",
    ),
]
KnownOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="A TOML file of checks that are known to fail, with reasons."
    ),
]
PinOption = Annotated[
    bool,
    typer.Option(
        "--pin",
        help="Write what fails now, with each wrong answer, to the file of --known-failures.",
    ),
]


class Results:
    """The files that a run will write, each checked before it starts."""

    def __init__(
        self,
        inputs: Iterable[str | Path],
        known_failures: Path | None,
        pin: bool,
        json: str | None,
        junit: str | None,
    ) -> None:
        if pin and not known_failures:
            raise InputError("--pin needs a file to write: add --known-failures FILE")
        self.outputs = OutputFiles([*inputs, None if pin else known_failures])
        self._pins = self.outputs.reserve(known_failures if pin else None, file_kinds.PINS)
        self._json = self.outputs.reserve(json, file_kinds.CONFORMANCE)
        self._junit = self.outputs.reserve(junit, file_kinds.CONFORMANCE_JUNIT)
        self._beside_a_result = "-" in (json, junit)

    def finish(self, run: "ConformanceRun", policy: "Policy") -> NoReturn:
        """Prints the run, writes the files and exits."""
        from verify.cli.views.conformance_text import conformance_text, pinning_text
        from verify.conformance.pins.known_failures import rewritten
        from verify.report.junit_suites import conformance_junit

        say(conformance_text(run).removesuffix("\n"), err=self._beside_a_result)
        if self._json:
            self._json.write_json(run)
        if self._junit:
            self._junit.write(conformance_junit(run))
        if self._pins and run.exit_code:
            say("Nothing was pinned, since the run has no verdict.", err=True)
        elif self._pins:
            path, known = Path(self._pins.destination), policy.repinned(run)
            self._pins.write(rewritten(path, known))
            say(pinning_text(path, policy.known, known), err=self._beside_a_result)
        raise typer.Exit(run.exit_code)
