"""Assembles the subcommands, and turns bad input into a message and exit code 2."""

import importlib
import pkgutil
import sys

import typer

from numeric.errors import InputError
from verify.cli import commands


def application() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )

    @app.callback()
    def overview() -> None:
        """Check Weiss and Nadler's paper on HMMs with two aliased states, and put it to work.

        Exit codes: 0 all is well, 1 a claim failed or an implementation is wrong, 2 bad usage or
        input, 3 undecided or a broken adapter.
        """

    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        app.command(found.name)(module.command)
    return app


def main() -> None:
    try:
        application()(prog_name="ahmm")
    except (InputError, OSError) as error:
        print(f"ahmm: {error}", file=sys.stderr)
        sys.exit(2)
