"""Handing a problem to dynamax, which runs in another process."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.libraries.environments import installed
from benchmarks.libraries.manifest import read_manifest
from numeric._arithmetic.arrays import Array
from numeric.model import HMM


class Dynamax:
    def __init__(self, worker: Any, folder: Path) -> None:
        self._worker, self._folder = worker, folder

    def prepare(self, job: str, model: HMM, sequences: Array) -> Array:
        """Make `job` the one that is timed, and return the answer of each way to do it."""
        problem, answers = self._folder / "problem.npz", self._folder / "answers.npy"
        entries = [emission.to_dict() for emission in model.emissions]
        outputs = {key: [one[key] for one in entries] for key in entries[0] if key != "family"}
        rows = model.transition.T.copy()
        np.savez(problem, y=sequences, initial=model.initial, transition=rows, **outputs)
        self._ask("prepare", job, str(problem), str(answers))
        return np.load(answers)

    def best_time(self, budget: float) -> float:
        """That of its fastest way, by the worker's own clock."""
        return float(self._ask("best_time", budget))

    def _ask(self, *request: object) -> Any:
        print(json.dumps(request), file=self._worker.stdin, flush=True)
        if not (reply := self._worker.stdout.readline()):
            raise RuntimeError("dynamax's process ended; its error is above")
        return json.loads(reply)


@contextmanager
def running_dynamax(environments: Path) -> Iterator[Dynamax]:
    """It is installed under `environments` on first use, as `benchmarks.libraries` does."""
    python = installed(read_manifest()["dynamax"], environments / "ahmm-dynamax")
    command = python, "-I", Path(__file__).with_name("dynamax_worker.py")
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as one,
    ):
        yield Dynamax(one, Path(folder))
