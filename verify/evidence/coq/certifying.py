"""Writes the Coq project for a selection of claims, has Coq check it, and reads the outcomes."""

import hashlib
import re
import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from verify.evidence.coq import examples, library
from verify.evidence.coq.certificate import STANDARD_AXIOMS, Link, axioms, certificate_file
from verify.evidence.coq.names import identifier
from verify.evidence.coq.printer import NoCertificate, Notation, Printer
from verify.evidence.coq.project import CERTIFICATE, CLAIMS, STATEMENTS, Project, coq_version
from verify.evidence.coq.rules import PROOFS
from verify.evidence.coq.statements import Statement, claims_file, statements_file
from verify.language.latex import latex
from verify.proving import catalogue
from verify.proving.claim import Claim
from verify.results.certification import Certificate, Certification
from verify.results.plain_math import plain
from verify.system.endings import Unfinished
from verify.system.workers import gathered, worker_count

Progress: TypeAlias = Callable[[str], AbstractContextManager[Callable[[int, int], None]]]
_NO_PROOF = "it has no proof for every n"


class Task(NamedTuple):
    """`file` searches for the proof of `link`. It stays valid for as long as `key` is the same."""

    link: Link
    cites: tuple[str, ...]
    file: Callable[[], str]
    key: str


class Plan:
    """The task of each claim and of its examples, made as they are asked for."""

    def __init__(self, files: tuple[str, ...]) -> None:
        self.claims = catalogue.by_id(files)
        self._names: dict[str, str] = {}
        taken: set[str] = set()
        for id in self.claims:
            # Some file systems do not tell capitals from small letters.
            taken.add(name := identifier(id.lower(), taken).replace("'", "_x"))
            self._names[id] = name
        self.tasks: dict[str, Task | NoCertificate] = {}

    def statement(self, id: str) -> Statement:
        claim = self.claims[id]
        return Statement(self._names[id], _about(claim), claim.corrected, section=_section(claim))

    def task(self, key: str) -> Task | NoCertificate:
        """`key` is an id, or one followed by ``/printed`` or ``/vacuous``."""
        if key not in self.tasks:
            id, _, example = key.partition("/")
            try:
                self.tasks[key] = self._example(id, example) if example else self._proof(id)
            except NoCertificate as obstacle:
                self.tasks[key] = obstacle
        return self.tasks[key]

    def examples(self, id: str) -> Iterator[str]:
        return (f"{id}/{name}" for name, goal in _EXAMPLES.items() if goal(self.claims[id]))

    def _example(self, id: str, name: str) -> Task:
        goal = _EXAMPLES[name](self.claims[id])
        assert goal
        statement = goal.statement._replace(
            name=f"{self._names[id]}'{name}", section=_section(self.claims[id])
        )
        link = Link(f"{name}_{self._names[id]}", statement, denies=True)
        return Task(link, (), goal.file, _digest(statement))

    def _proof(self, id: str) -> Task:
        statement, proof = self.statement(id), self.claims[id].proof
        if proof is None or proof.sizes:
            raise NoCertificate(_NO_PROOF)
        cited: dict[str, Task] = {}
        assumes: set[str] = set()
        for fact in proof.facts:
            if fact.claim:
                if isinstance(task := self.task(fact.claim), NoCertificate):
                    raise NoCertificate(f"it cites {fact.claim}, which is uncertified")
                cited[fact.claim] = task
                assumes.update(task.link.assumes)
            elif fact.classical:
                if fact.classical not in PROOFS:
                    raise NoCertificate(f"it assumes '{fact.classical.about.name}' without proof")
                assumes.update(PROOFS[fact.classical].assumes)
        link = Link(f"proof_{statement.name}", statement, tuple(sorted(assumes)))

        def file() -> str:
            # Only a worker needs z3 and SciPy.
            from verify.evidence.coq.proofs.goals import proof_file

            return proof_file(statement, proof, {id: each.link for id, each in cited.items()})

        under = [f"{each.link.module} {_digest(each.link.statement)}" for each in cited.values()]
        return Task(link, tuple(cited), file, _digest(statement, *link.assumes, *under))


def _section(claim: Claim) -> str:
    if claim not in catalogue.paper():
        return claim.section
    return f"{'Section' if claim.section.isdigit() else 'Appendix'} {claim.section}"


def _about(claim: Claim) -> str:
    place = "a step of ours" if claim.origin == "step" else claim.page or _section(claim)
    about = f"{claim.id} ({place}): {claim.title}."
    if claim.erratum:
        about += " CORRECTED: this is not the printed statement."
    if claim.reading:
        unprinted = "; ".join(plain(latex(each)) for each in claim.reading)
        about += f" Read with what the paper does not print there: {unprinted}."
    return about


_EXAMPLES = {"printed": examples.refutation, "vacuous": examples.satisfiability}


@cache
def _digest(statement: Statement, *more: str) -> str:
    printer = Printer(Notation([statement.whole]))
    parts = [statement.written(printer), *(t for _, t in printer.notation.definitions.values())]
    return hashlib.sha256("\n".join([*parts, *more]).encode()).hexdigest()[:24]


@cache
def _plan(files: tuple[str, ...]) -> Plan:
    return Plan(files)


def _search(keys: list[str], files: tuple[str, ...], folder: Path) -> dict[str, str]:
    """Writes the proof for each key, and gives why there is none."""
    reasons = dict.fromkeys(keys, "")
    for key in keys:
        task = _plan(files).task(key)
        assert isinstance(task, Task)
        try:
            Project(folder).write(task.link.module, task.file(), task.key)
        except NoCertificate as obstacle:
            reasons[key] = str(obstacle)
    return reasons


class _Run:
    def __init__(self, selectors: Sequence[str], folder: Path) -> None:
        self.files, self.project = catalogue.files_in(selectors), Project(folder)
        self.plan, self.chosen = _plan(self.files), catalogue.select(selectors)
        catalogue.with_support(self.chosen, self.plan.claims)
        self.keys = [key for c in self.chosen for key in (c.id, *self.plan.examples(c.id))]
        self.reasons: dict[str, str] = {}
        self.tasks: dict[str, Task] = {}
        for key in self.keys:
            self._add(key)

    def _add(self, key: str) -> None:
        if isinstance(task := self.plan.task(key), NoCertificate):
            self.reasons[key] = str(task)
        elif key not in self.tasks:
            for cited in task.cites:
                self._add(cited)
            self.tasks[key] = task

    def claims(self) -> str:
        found = (
            self.tasks[key].link.statement if key in self.tasks else self.plan.statement(key)
            for key in self.keys
            if key in self.tasks or "/" not in key
        )
        return claims_file([each for each in found if _is_printable(each)])

    def standing(self) -> dict[str, Task]:
        """The tasks against which nothing is known yet."""
        for key, task in self.tasks.items():
            if key not in self.reasons and (lost := [c for c in task.cites if c in self.reasons]):
                self.reasons[key] = f"it cites {lost[0]}, which is uncertified"
        return {key: task for key, task in self.tasks.items() if key not in self.reasons}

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

    def link(self, version: str | None, statements: str, progress: Progress) -> None:
        """Writes the certificate, less any theorem of it that Coq rejects."""
        while True:
            links = {k: t.link for k, t in self.standing().items() if k in self.keys}
            self.project.write(CERTIFICATE, certificate_file([*links.values()], statements))
            self.project.write_makefile()
            if version is None:
                return
            with progress("Checking the certificate") as update:
                complaint = self.project.check([CERTIFICATE], version, 1, update).get(CERTIFICATE)
            if complaint is None:
                return
            lines = self.project.path(CERTIFICATE).read_text("utf-8").splitlines()
            at = re.search(r"line (\d+)", complaint)
            wrong = [k for k, each in links.items() if at and each.theorem == lines[int(at[1]) - 1]]
            if not wrong:
                raise Unfinished(f"Coq rejects Certificate.v, so there is no result:\n{complaint}")
            self.reasons[wrong[0]] = f"its proof is of another statement: {_brief(complaint)}"

    def certificate(self, claim: Claim, named: bool) -> Certificate:
        def shown(example: str) -> bool | None:
            key = f"{claim.id}/{example}"
            return key not in self.reasons if key in self.keys else None

        reason = self.reasons.get(claim.id, "")
        assumes = [] if reason else [*self.tasks[claim.id].link.assumes]
        return Certificate(
            id=claim.id,
            name=self.plan.statement(claim.id).name,
            outcome="uncertified" if reason else "conditional" if assumes else "certified",
            assumes=assumes,
            reason=reason,
            expected=named or reason != _NO_PROOF,
            refuted=shown("printed"),
            satisfiable=shown("vacuous"),
        )


def _is_printable(statement: Statement) -> bool:
    try:
        return bool(_digest(statement))
    except NoCertificate:
        return False


def _brief(complaint: str) -> str:
    return textwrap.shorten(complaint, 300)


def statements(selectors: Sequence[str] = ()) -> str:
    """The text of Statements.v, which needs neither a proof nor Coq."""
    return statements_file(_Run(selectors, Path()).claims())


def certify(
    selectors: Sequence[str],
    folder: Path,
    jobs: int = -1,
    progress: Progress = lambda _: nullcontext(lambda done, total: None),
) -> Certification:
    """Proofs that are in `folder` already are kept, and checked again only if they changed."""
    start, version = time.perf_counter(), coq_version()
    run = _Run(selectors, folder)
    run.project.require_room()
    run.project.write(CLAIMS, text := run.claims())
    run.project.write(STATEMENTS, statements_file(text))
    new = run.search(jobs, progress)
    while version and run.check(version, new, jobs, progress):
        new |= run.search(jobs, progress)
    run.link(version, text, progress)
    rested_on = axioms((folder / "assumptions.out").read_text("utf-8")) if version else []
    if version is None or (strange := sorted(set(rested_on) - STANDARD_AXIOMS)):
        reason = f"the proofs rest on {strange[0]}" if version else "Coq is not installed"
        run.reasons = dict.fromkeys(run.keys, reason) | run.reasons
    claims = [run.certificate(claim, bool(selectors)) for claim in run.chosen]
    return Certification(
        coq=version,
        seconds=round(time.perf_counter() - start, 2),
        claims=claims,
        axioms=rested_on,
        hypotheses={name: library.described(name) for c in claims for name in c.assumes},
    )
