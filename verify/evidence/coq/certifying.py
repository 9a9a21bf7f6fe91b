"""Writes the Coq project for a selection of claims, has Coq check it, and reads the outcomes."""

import re
import textwrap
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from verify.evidence.coq.certificate import STANDARD_AXIOMS, Link, axioms, certificate_file
from verify.evidence.coq.compiler import coq_version
from verify.evidence.coq.printer import NoCertificate
from verify.evidence.coq.project import CERTIFICATE, CLAIMS, STATEMENTS, Project
from verify.evidence.coq.statements import claims_file, statements_file
from verify.evidence.coq.tasks import OutOfScope, Plan, Task
from verify.language.latex import latex
from verify.proving import catalogue
from verify.proving.claim import Claim
from verify.results.certification import Certificate, Certification, fingerprint
from verify.system.child_process import Exited
from verify.system.endings import Unfinished
from verify.system.isolation import isolated
from verify.system.workers import gathered, worker_count

Progress: TypeAlias = Callable[[str], AbstractContextManager[Callable[[int, int], None]]]


@cache
def _plan(files: tuple[str, ...]) -> Plan:
    return Plan(files)


def _search(keys: list[str], files: tuple[str, ...], folder: Path) -> dict[str, str]:
    """Writes the proof for each key, and gives why there is none.

    Stopped amid polynomials, z3 can corrupt its memory, so no two searches share a process.
    """
    # Here, or each search would load z3 and SciPy again.
    import_module("verify.evidence.coq.proofs.goals")
    reasons = dict.fromkeys(keys, "")
    for key in keys:
        task = _plan(files).task(key)
        assert isinstance(task, Task)
        try:
            Project(folder).write(task.link.module, isolated(task.file), task.key)
        except NoCertificate as obstacle:
            reasons[key] = str(obstacle) or "the search found no proof"
        except Exited as crash:
            reasons[key] = f"the search crashed: its process {crash}"
    return reasons


class _Run:
    """`keys` are what was asked for, and `tasks` add what those cite."""

    def __init__(self, selectors: Sequence[str], folder: Path) -> None:
        self.files, self.project = catalogue.files_in(selectors), Project(folder)
        self.plan, self.chosen = _plan(self.files), catalogue.select(selectors)
        catalogue.with_support(self.chosen, self.plan.claims)
        self.keys = [key for c in self.chosen for key in (c.id, *self.plan.examples(c.id))]
        self.reasons: dict[str, str] = {}
        self.tasks: dict[str, Task] = {}
        for key in self.keys:
            self._add(key)
        self.claims = claims_file([*filter(None, map(self.plan.statement, self.keys))])

    def _add(self, key: str) -> None:
        if isinstance(task := self.plan.task(key), NoCertificate):
            self.reasons[key] = str(task)
        elif key not in self.tasks:
            for cited in task.cites:
                self._add(cited)
            self.tasks[key] = task

    def standing(self) -> dict[str, Task]:
        """The tasks against which nothing is known yet."""
        for key, task in self.tasks.items():
            if key not in self.reasons and (lost := [c for c in task.cites if c in self.reasons]):
                self.reasons[key] = f"it cites {lost[0]}, which is uncertified"
        return {key: task for key, task in self.tasks.items() if key not in self.reasons}

    def links(self) -> dict[str, Link]:
        return {key: task.link for key, task in self.standing().items() if key in self.keys}

    def search(self, jobs: int, progress: Progress) -> set[str]:
        """Returns the keys of the proofs that are new."""
        new = [k for k, t in self.standing().items() if not self.project.has(t.link.module, t.key)]
        work = partial(_search, files=self.files, folder=self.project.folder)
        with progress("Searching for proofs") as update:
            found = gathered(work, [[key] for key in new], jobs if len(new) > 3 else 1, update)
        self.reasons |= {key: reason for key, reason in found.items() if reason}
        return set(new)

    def check(self, version: str, new: set[str], jobs: int, progress: Progress) -> bool:
        """Returns whether Coq rejected a proof from an earlier run, which is worth a new search."""
        keys = {task.link.module: key for key, task in self.standing().items()}
        with progress("Checking proofs") as update:
            failed = self.project.check([CLAIMS, *keys], version, worker_count(jobs), update)
        stale = False
        for module, complaint in failed.items():
            if complaint and module not in keys:
                raise Unfinished(
                    f"Coq {version} rejects {module}.v, so there is no result:\n{complaint}"
                )
            if complaint:
                self.project.discard(module)
                if keys[module] in new:
                    self.reasons[keys[module]] = f"Coq rejects its proof: {_brief(complaint)}"
                stale |= keys[module] not in new
        return stale

    def write_certificate(self) -> dict[str, Link]:
        links = self.links()
        self.project.write(CERTIFICATE, certificate_file([*links.values()], self.claims))
        self.project.write_makefile()
        return links

    def link(self, version: str, progress: Progress) -> list[str]:
        """Has Coq check the certificate, less each theorem that it rejects or that rests on more
        than the standard axioms. Returns the axioms under the rest."""
        while True:
            links = self.write_certificate()
            with progress("Checking the certificate") as update:
                failed = self.project.check([CERTIFICATE], version, 1, update)
            if failed:
                self.reasons |= self._rejected(links, "".join(failed.values()))
            elif STANDARD_AXIOMS.issuperset(rested_on := axioms(self.project.assumptions())):
                return rested_on
            else:
                self.reasons |= self._unfounded(links)

    def _rejected(self, links: dict[str, Link], complaint: str) -> dict[str, str]:
        lines = self.project.path(CERTIFICATE).read_text("utf-8").splitlines()
        at = re.search(rf'{CERTIFICATE}\.v", line (\d+)', complaint)
        wrong = [k for k, each in links.items() if at and each.theorem == lines[int(at[1]) - 1]]
        if not wrong:
            raise Unfinished(f"Coq rejects Certificate.v, so there is no result:\n{complaint}")
        return {wrong[0]: f"Coq does not take its proof for its statement: {_brief(complaint)}"}

    def _unfounded(self, links: dict[str, Link]) -> dict[str, str]:
        printed = self.project.assumptions_of([each.statement.name for each in links.values()])
        strange = (sorted(set(axioms(each)) - STANDARD_AXIOMS) for each in printed)
        blamed = {
            key: f"its proof rests on {names[0]}, which is no standard axiom"
            for key, names in zip(links, strange, strict=True)
            if names
        }
        if not blamed:
            raise Unfinished("Certificate.v rests on an axiom that no theorem of it does")
        return blamed

    def certificate(self, claim: Claim, named: bool) -> Certificate:
        def shown(example: str) -> bool | None:
            key = f"{claim.id}/{example}"
            return key not in self.reasons if key in self.keys else None

        reason, corrected = self.reasons.get(claim.id, ""), claim.corrected
        assumed = {} if reason else self.plan.conditionals[claim.id].assumed
        excused = isinstance(self.plan.task(claim.id), OutOfScope) and claim in catalogue.paper()
        missed = (self.reasons.get(f"{claim.id}/{each}") for each in ("printed", "vacuous"))
        return Certificate(
            id=claim.id,
            name=self.plan.names[claim.id],
            outcome="uncertified" if reason else "conditional" if assumed else "certified",
            assumes=list(dict.fromkeys(each.name for each in assumed.values())),
            reason=reason,
            expected=named or not excused,
            refuted=shown("printed"),
            satisfiable=shown("vacuous"),
            example_reason="; ".join(filter(None, missed)),
            fingerprint=fingerprint(
                map(latex, (*claim.printed.given, claim.printed.statement)),
                map(latex, (*corrected.given, corrected.statement)),
                claim.glossary,
            ),
        )


def _brief(complaint: str) -> str:
    return textwrap.shorten(complaint, 300)


def statements(selectors: Sequence[str] = ()) -> str:
    """The text of Statements.v, which needs neither a proof nor Coq."""
    return statements_file(_Run(selectors, Path()).claims)


def certify(
    selectors: Sequence[str],
    folder: Path,
    jobs: int = -1,
    progress: Progress = lambda _: nullcontext(lambda done, total: None),
) -> Certification:
    """Proofs that are in `folder` already are kept, and checked again only if they changed."""
    start, version = time.perf_counter(), coq_version()
    run, rested_on = _Run(selectors, folder), []
    with run.project.reserved():
        run.project.write(STATEMENTS, statements_file(run.claims))
        run.project.write(CLAIMS, run.claims)
        new = run.search(jobs, progress)
        if version:
            while run.check(version, new, jobs, progress):
                new |= run.search(jobs, progress)
            rested_on = run.link(version, progress)
        else:
            run.reasons |= dict.fromkeys(run.write_certificate(), "Coq is not installed")
    assumed = (run.plan.conditionals[c.id].assumed for c in run.chosen if c.id not in run.reasons)
    return Certification(
        coq=version,
        seconds=round(time.perf_counter() - start, 2),
        claims=[run.certificate(claim, claim.id in selectors) for claim in run.chosen],
        axioms=rested_on,
        hypotheses={rule.name: rule.statement for each in assumed for rule in each.values()},
    )
