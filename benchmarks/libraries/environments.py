"""Installing a library where nothing else is."""

import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.libraries.manifest import Library
from numeric.errors import InputError


def require_installer(name: str, library: Library) -> None:
    if library.conda and not shutil.which("micromamba"):
        raise InputError(f"{name} is installed with micromamba, which is not on PATH")


def installed(library: Library, folder: Path) -> Path:
    """The Python or Rscript of the environment `folder`, which is made unless it is up to date."""
    interpreter = folder.absolute() / "bin" / ("Rscript" if library.conda else "python")
    record, wanted = folder / "requested.txt", "\n".join(library.pip + library.conda)
    if record.exists() and record.read_text() == wanted:
        return interpreter
    if library.conda:
        create = "micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"
        commands = [[*create, "--prefix", folder.absolute(), *library.conda]]
    else:
        install = interpreter, "-I", "-m", "pip", "install", "--quiet"
        commands = [[sys.executable, "-m", "venv", folder], [*install, *library.pip]]
    for command in commands:
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
            raise InputError(f"cannot install into {folder}:\n{done.stderr[-2000:]}")
    record.write_text(wanted)
    return interpreter
