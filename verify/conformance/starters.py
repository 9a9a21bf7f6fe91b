"""Starter adapters: one operation filled in as a model, and the others ready to be."""

import textwrap
from pathlib import Path

from numeric.errors import InputError
from verify.conformance.operations import OPERATIONS, Operation
from verify.system.output_files import OutputFiles

_PYTHON = '''\
"""An adapter for `ahmm conform`. Call your own code from the functions that you can offer.

Arrays are NumPy's, an emission is a dict such as {{"family": "gaussian", "mean": 0, "sd": 1}},
and aliased states come last. Raise ValueError to refuse invalid input, and NotImplementedError
to decline a case. A result with several parts is a dict.
"""

import numpy as np

convention = "row"  # Rows of a transition matrix sum to 1; "column" is the paper's convention.
families = ["gaussian"]  # The others are "poisson", "categorical" and "vector-gaussian".
precision = "float64"  # Or "float32".
min_states = 1  # Raise it if your models need more states than this.
library_name = ""  # The run records it, with the version installed or with library_version.


def stationary(transition):
    """A worked example: replace its body by a call to your code."""
    n = len(transition)
    balance = np.eye(n) - transition.T + 1
    if np.linalg.matrix_rank(balance) < n:
        raise ValueError("the stationary distribution is not unique")
    return np.linalg.solve(balance, np.ones(n))
{others}'''

_R = """\
# An adapter for `ahmm conform`. Call your own code from the functions that you can offer.
#
# An emission is a list such as list(family = "gaussian", mean = 0, sd = 1), and aliased states
# come last. States and symbols are counted from 0. Call refuse("why") on invalid input, and
# decline("why") to decline a case. A result with several parts is a named list. If you offer
# `sample`, R's own is base::sample.

convention <- "row"  # Rows of a transition matrix sum to 1; "column" is the paper's convention.
families <- c("gaussian")  # The others are "poisson", "categorical" and "vector-gaussian".
min_states <- 1  # Raise it if your models need more states than this.
library_name <- ""  # The run records it, with the version installed or with library_version.

# A worked example: replace its body by a call to your code.
stationary <- function(transition) {{
  n <- nrow(transition)
  balance <- diag(n) - t(transition) + 1
  if (rcond(balance) < n * .Machine$double.eps) refuse("the stationary distribution is not unique")
  solve(balance, rep(1, n))
}}
{others}"""

_OCTAVE = """\
function implementation = {name}()
% An adapter for `ahmm conform`. Give a handle to your own code for each operation that you offer.
%
% Vectors are columns, emissions is a cell array of structs with the fields family, mean and sd,
% and aliased states come last. Refuse invalid input by error('ahmm:invalid', ...), and decline a
% case by error('ahmm:declined', ...). A result with several parts is a struct.

implementation.convention = 'row';  % Rows of a transition matrix sum to 1; or 'column'.
implementation.families = {{'gaussian'}};
implementation.min_states = 1;  % Raise it if your models need more states than this.
implementation.library_name = '';  % The run records it, and library_version.
implementation.stationary = @stationary;
{others}end

function p = stationary(transition)
% A worked example: replace its body by a call to your code.
n = size(transition, 1);
balance = eye(n) - transition' + ones(n);
if rank(balance) < n
    error('ahmm:invalid', 'the stationary distribution is not unique');
end
p = balance \\ ones(n, 1);
end
"""


def write_starter(path: Path) -> None:
    """Write a starter in the language of the file's suffix. An existing file is never replaced."""
    others = [operation for operation in OPERATIONS.values() if operation.name != "stationary"]
    if path.suffix == ".py":
        text = _PYTHON.format(others="".join(map(_python_stub, others)))
    elif path.suffix in (".R", ".r"):
        text = _R.format(others="".join(map(_r_stub, others)))
    elif path.suffix != ".m":
        raise InputError(f"{path}: the name must end in .py for Python, .R for R or .m for Octave")
    elif path.stem.isidentifier() and path.stem.isascii():
        text = _OCTAVE.format(name=path.stem, others="".join(map(_octave_stub, others)))
    else:
        raise InputError(f"{path}: Octave needs a name of letters, digits and underscores")
    OutputFiles().reserve_directory(path.parent)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except FileExistsError:
        raise InputError(f"{path} exists already; choose another name") from None


def _described(operation: Operation, mark: str) -> str:
    takes = ", ".join(f"{field.name}: {field.type}" for field in operation.arguments)
    lines = operation.summary, f"Takes {takes}.", f"Returns {operation.returns}."
    return "".join(f"{mark} {row}\n" for line in lines for row in textwrap.wrap(line, 96))


def _python_stub(operation: Operation) -> str:
    return f"\n\n{_described(operation, '#')}# def {operation.signature}:\n#     ...\n"


def _parameters(operation: Operation) -> str:
    return operation.signature.removeprefix(operation.name)


def _r_stub(operation: Operation) -> str:
    function = f"# {operation.name} <- function{_parameters(operation)} {{\n# }}\n"
    return f"\n{_described(operation, '#')}{function}"


def _octave_stub(operation: Operation) -> str:
    parameters = _parameters(operation)
    handle = f"% implementation.{operation.name} = @{parameters} your_function{parameters};\n"
    return f"\n{_described(operation, '%')}{handle}"
