"""The runner on threads and on a cluster, and what it says while it works."""

import gc
import importlib
import os
import re
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import joblib
import pytest

from tests.verify.proving.claim_files import written
from verify.cli import terminal
from verify.kernel import solver
from verify.proving import runner
from verify.system import garbage_collection

WAITING = """
import pathlib, time
from verify.proving.checks import Trial
from verify.results.verification import CheckResult

class UntilNamed(Trial):
    def run(self, sequent, settings):
        seen = pathlib.Path(FOLDER, "seen")
        for _ in range(600):
            if seen.exists():
                return CheckResult(method="examples", outcome="pass", summary="")
            time.sleep(0.1)
        return CheckResult(method="examples", outcome="fail", summary="it was never named")

mine.claim("slow", "", x**2 >= 0, proof=None, trials=[UntilNamed()])
for k in range(13):
    mine.claim(f"quick-{k}", "", x**2 >= -k)
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_progress_names_the_claim_that_is_running(tmp_path, jobs):
    def on_running(ids):
        if "slow" in ids:
            (tmp_path / "seen").touch()

    path = written(tmp_path, WAITING.replace("FOLDER", repr(str(tmp_path))))
    assert runner.run([path], jobs=jobs, on_running=on_running).exit_code == 0


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_second_run_in_one_process_sees_an_edit(tmp_path, jobs):
    body = """
        from bounds import LEAST
        for k in range(13):
            mine.claim(f"c{k}", "", x + k >= LEAST, given=[x >= BOUND])
        """
    verdicts = []
    for bound, least in (0, "0"), (-1, "0"), (0, "+1"):
        (tmp_path / "bounds.py").write_text(f"LEAST = {least}")
        path = written(tmp_path, body.replace("BOUND", str(bound)))
        verdicts.append(runner.run([path], jobs=jobs).claims[0].verdict)
    assert verdicts == ["holds", "failed", "failed"]


def test_a_later_run_frees_the_cycles_of_earlier_ones_once_memory_has_doubled(
    tmp_path, monkeypatch
):
    def cycle():
        pass

    path, freed = written(tmp_path, 'mine.claim("same", "", x >= x)'), weakref.ref(cycle)
    cycle.itself = cycle
    runner.run([path], jobs=1)
    cycle = None
    doubled = 3 * sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: doubled)
    monkeypatch.setattr(garbage_collection, "_blocks_kept", garbage_collection._blocks_kept)
    runner.run([path], jobs=1)
    assert freed() is None


def test_a_run_leaves_the_collector_as_it_was(tmp_path):
    gc.freeze()
    runner.run([written(tmp_path, 'mine.claim("same", "", x >= x)')], jobs=1)
    assert gc.isenabled() and gc.get_freeze_count()


def test_without_a_terminal_a_slow_claim_is_named_once(monkeypatch, capsys):
    clock = iter([0, 1, 1 + terminal.SLOW_SECONDS, 99])
    with terminal.progress("Checking") as bar, monkeypatch.context() as patch:
        patch.setattr(terminal.time, "monotonic", lambda: next(clock))
        for names in ["quick", "slow"], ["slow"], ["next", "slow"], ["slow"]:
            bar.running(names)
    assert re.findall("Still checking (.*)", capsys.readouterr().err) == ["slow"]


def test_threads_do_not_get_the_answers_of_one_another_from_z3():
    together = threading.Barrier(4)

    def statuses(thread):
        together.wait()
        bounds = (f"(assert (> x {k})) (assert (< x {k + thread}))(check-sat)" for k in range(150))
        return {solver.solve(f"(declare-const x Real) {b}", linear=True).status for b in bounds}

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(statuses, range(4))) == [{"unsat"}, {"sat"}, {"sat"}, {"sat"}]


def test_a_dask_cluster_with_threaded_workers(tmp_path):
    load = importlib.import_module if os.environ.get("CI") else pytest.importorskip
    distributed = load("distributed")
    path = written(
        tmp_path,
        """
        for k in range(40):
            mine.claim(f"c{k}", "", x * x + y >= k, given=[y >= k], trials=on(SMALL) * (k % 2))
        mine.claim("false", "", x * x > 0)
        """,
    )
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=4, **options) as cluster,
        distributed.Client(cluster),
        joblib.parallel_config(backend="dask"),
    ):
        run = runner.run([path], on_running=lambda ids: None)
    assert [claim.verdict for claim in run.claims] == ["holds"] * 40 + ["failed"]
