"""Runs coqc on several files at once, and leaves none running however this process ends."""

import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Self

from verify.system.child_process import GUARD

_POLL_SECONDS = 0.02


def coq_version() -> str | None:
    if shutil.which("coqc") is None:
        return None
    printed = subprocess.run(["coqc", "--print-version"], capture_output=True, text=True).stdout
    return printed.split()[0] if printed.strip() else None


def command(project: str = ".") -> Sequence[str]:
    return "coqc", "-noglob", "-Q", project, "AHMM"


class Compilers:
    """Those that are `running`, each under a name."""

    def __enter__(self) -> Self:
        self.running: dict[str, tuple[subprocess.Popen[bytes], IO[bytes]]] = {}
        self._guard = subprocess.Popen(GUARD, stdin=subprocess.PIPE, process_group=0)
        return self

    def __exit__(self, *_: object) -> None:
        self._guard.communicate()
        for child, errors in self.running.values():
            child.wait()
            errors.close()

    def start(self, name: str, folder: Path, file: Path, project: str = ".") -> None:
        errors = tempfile.TemporaryFile()  # noqa: SIM115 (it is closed when coqc has ended)
        child = subprocess.Popen(
            [*command(project), file],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            process_group=self._guard.pid,
        )
        self.running[name] = child, errors

    def finished(self) -> tuple[str, str]:
        """Waits for one to end. Returns its name, and its complaint unless it succeeded."""
        while not (ended := [k for k, (c, _) in self.running.items() if c.poll() is not None]):
            time.sleep(_POLL_SECONDS)
        child, errors = self.running.pop(name := ended[0])
        with errors:
            errors.seek(0)
            printed = errors.read().decode(errors="replace")
        if not child.returncode:
            return name, ""
        error = re.search(r'File "[^\n]*\nError:.*', printed, re.DOTALL)
        return name, error[0] if error else f"coqc ended with code {child.returncode}. {printed}"
