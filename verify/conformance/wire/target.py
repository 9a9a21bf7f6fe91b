"""From what the user names to the command that speaks the protocol for it."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Self, TypeAlias

from numeric.errors import InputError
from verify.conformance.operations import OPERATIONS

PathName: TypeAlias = str | os.PathLike[str]
Implementation: TypeAlias = PathName | ModuleType | Sequence[str]

HOSTS = Path(__file__).with_name("hosts")
_RESULTS = json.dumps(
    {name: [part.name for part in operation.results] for name, operation in OPERATIONS.items()}
)
# Octave prefers a function in the current folder to one on its path, hence the visit.
_OCTAVE = (
    *("octave-cli", "--quiet", "--no-history", "--path", str(HOSTS), "--eval"),
    "here = pwd(); cd(getenv('AHMM_FOLDER')); addpath(pwd());"
    " offered = feval(getenv('AHMM_ADAPTER')); cd(here); ahmm_serve(offered)",
)


@dataclass(frozen=True)
class Target:
    """`name` is what follows ``ahmm conform`` on a command line."""

    name: str
    command: tuple[str, ...]
    environment: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, implementation: Implementation, python: PathName | None = None) -> Self:
        """A Python, R or Octave file, a Python module or its name, or a command as a list.

        `python` is the interpreter, or the environment, that runs a Python file or module.
        """
        if isinstance(implementation, ModuleType):
            implementation = implementation.__name__
        if not isinstance(implementation, str | os.PathLike):
            words = tuple(map(os.fspath, implementation))
            target = cls(shlex.join(("--", *words)), words)
        elif (path := Path(text := os.fspath(implementation))).suffix == ".m":
            place = {"AHMM_FOLDER": str(_existing(path).parent), "AHMM_ADAPTER": path.stem}
            target = cls(shlex.quote(text), _OCTAVE, place)
        elif path.suffix in (".R", ".r"):
            host = str(HOSTS / "ahmm_serve.R")
            target = cls(shlex.quote(text), ("Rscript", host, _RESULTS, str(_existing(path))))
        else:
            option = () if python is None else ("--python", os.fspath(python))
            return cls(shlex.join((text, *option)), _python_command(text, python))
        if python is not None:
            raise InputError(f"--python is for a Python file or module, not for {target.name}")
        return target


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    return path.resolve()


def _python_command(source: str, python: PathName | None) -> tuple[str, ...]:
    if Path(source).suffix == ".py":
        source = str(_existing(Path(source)))
    elif not all(part.isidentifier() for part in source.split(".")):
        raise InputError(
            f"{source} is not a .py, .R or .m file or a module's name; put -- before a command"
        )
    # By default the child finds whatever this process finds, as under pytest's rules for the path.
    interpreter = sys.executable if python is None else _interpreter(python)
    search_path = list(map(str, sys.path)) if python is None else None
    # What a library prints into a buffer would be lost with its crash, hence -u.
    return interpreter, "-u", str(HOSTS / "python.py"), _RESULTS, json.dumps(search_path), source


def _interpreter(python: PathName) -> str:
    name = os.path.expanduser(python)
    found = shutil.which(os.path.join(name, "bin", "python")) if name else None
    if not (found := found or shutil.which(name)):
        raise InputError(
            f"--python {os.fspath(python)!r} is neither a program nor a folder with bin/python"
        )
    # Following the link would lead out of a virtual environment.
    return str(Path(found).absolute())
