"""What Coq is to prove about each claim: its statement, its negation as printed, and a model."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from verify.evidence.coq import examples
from verify.evidence.coq.certificate import Link
from verify.evidence.coq.hypotheses import Conditional, conditional
from verify.evidence.coq.names import identifier
from verify.evidence.coq.printer import NoCertificate, Notation, Printer, Unknown, parameters
from verify.evidence.coq.statements import Statement
from verify.language.latex import latex
from verify.proving import catalogue
from verify.proving.claim import Claim
from verify.results.plain_math import plain

_EXAMPLES = {"printed": examples.refutation, "vacuous": examples.satisfiability}


class OutOfScope(NoCertificate):
    """The claim has no plan that a search could follow."""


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
        self.names: dict[str, str] = {}
        taken: set[str] = set()
        for id in self.claims:
            # Some file systems do not tell capitals from small letters.
            name = identifier(id.lower())
            while (name := name.replace("'", "_x")) in taken:
                name += "'"
            taken.add(name)
            self.names[id] = name
        self.conditionals: dict[str, Conditional] = {}
        self._tasks: dict[str, Task | NoCertificate] = {}

    def task(self, key: str) -> Task | NoCertificate:
        """`key` is an id, or one followed by ``/printed`` or ``/vacuous``."""
        if key not in self._tasks:
            id, _, example = key.partition("/")
            try:
                self._tasks[key] = self._example(id, example) if example else self._proof(id)
            except NoCertificate as obstacle:
                self._tasks[key] = obstacle
        return self._tasks[key]

    def examples(self, id: str) -> Iterator[str]:
        return (f"{id}/{name}" for name, goal in _EXAMPLES.items() if goal(self.claims[id]))

    def statement(self, key: str) -> Statement | None:
        """A claim without a task has one too, if all its notions have a meaning in Coq."""
        if isinstance(task := self.task(key), Task):
            return task.link.statement
        if key in self.claims:
            with suppress(NoCertificate):
                _alone(stated := self._stated(key))
                if not any(isinstance(each, Unknown) for each in parameters(stated.whole)):
                    return stated._replace(comment=f"{stated.comment} NOT CERTIFIED: {task}.")
        return None

    def _stated(self, id: str) -> Statement:
        claim = self.claims[id]
        return Statement(self.names[id], _about(claim), claim.corrected, section=_section(claim))

    def _example(self, id: str, name: str) -> Task:
        goal = _EXAMPLES[name](claim := self.claims[id])
        assert goal
        statement = goal.statement._replace(
            name=f"{self.names[id]}'{name}",
            comment=goal.statement.comment + _departures(claim) * (name == "printed"),
            section=_section(claim),
        )
        link = Link(f"{name}_{self.names[id]}", statement, denies=True)
        return Task(link, (), goal.file, _digest(statement))

    def _proof(self, id: str) -> Task:
        claim = self.claims[id]
        if claim.proof is None:
            raise OutOfScope("it is only tested, and has no proof to follow")
        if sizes := ", ".join(map(str, claim.proof.sizes)):
            raise OutOfScope(f"its proof is for n = {sizes} only, and Coq is asked about every n")
        cited: dict[str, Task] = {}
        for lemma in (fact.claim for fact in claim.proof.facts if fact.claim):
            if isinstance(task := self.task(lemma), NoCertificate):
                raise NoCertificate(f"it cites {lemma}, which is uncertified")
            cited[lemma] = task
        self.conditionals[id] = conditional(claim.corrected, claim.proof, self.conditionals)
        sequent, proof, _ = self.conditionals[id]
        statement = self._stated(id)._replace(sequent=sequent)

        def file() -> str:
            # Only a worker needs z3 and SciPy.
            from verify.evidence.coq.proofs.goals import proof_file

            return proof_file(statement, proof, {id: each.link for id, each in cited.items()})

        under = [f"{each.link.module} {_digest(each.link.statement)}" for each in cited.values()]
        link = Link(f"proof_{statement.name}", statement)
        return Task(link, tuple(cited), file, _digest(statement, *under))


def _section(claim: Claim) -> str:
    if claim not in catalogue.paper():
        return claim.section
    return f"{'Section' if claim.section.isdigit() else 'Appendix'} {claim.section}"


def _about(claim: Claim) -> str:
    place = "a step of ours" if claim.origin == "step" else claim.page or _section(claim)
    about = f"{claim.id} ({place}): {claim.title}."
    if claim.erratum:
        about += " CORRECTED: this is not the printed statement."
    return about + _departures(claim)


def _departures(claim: Claim) -> str:
    """Where even its printed form is not that of the page."""
    told = f" PARAPHRASED: {claim.paraphrased}" * bool(claim.paraphrased)
    if unprinted := "; ".join(plain(latex(each)) for each in claim.reading):
        told += f" Read with what the paper does not print there: {unprinted}."
    return told


def _digest(statement: Statement, *more: str) -> str:
    return hashlib.sha256("\n".join([_alone(statement), *more]).encode()).hexdigest()[:24]


@cache
def _alone(statement: Statement) -> str:
    """Its text, with all the notation in it."""
    printer = Printer(Notation([statement.whole]))
    written = statement.written(printer)
    return "\n".join([written, *(text for _, text in printer.notation.definitions.values())])
