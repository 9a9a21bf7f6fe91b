"""A claim: what the paper says, where it says it, and how to check it."""

import math
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, Concatenate, ParamSpec, TypeAlias

from verify.kernel.facts import Fact
from verify.kernel.plan import Proof
from verify.language.builders import All
from verify.language.latex import definitions, latex, ranges
from verify.language.sequent import Sequent
from verify.language.terms import Formula, Node, Operand
from verify.proving.checks import Trial
from verify.proving.evaluation.exact import Case
from verify.proving.evaluation.witness import Witness
from verify.proving.facts import claimed
from verify.proving.user_code import users_line
from verify.results.verification import Origin, Severity

_LABEL = re.compile(r"(lemma|theorem|eq|algorithm)-\d+|table-\d-r\dc\d|example-c3")
_ID = re.compile(r"[A-Za-z0-9][\w.-]*")
# `Section.claim`, then `Section.step` if that was called, then whoever called either.
_CALLERS = 3
P = ParamSpec("P")
_recorders: "list[dict[Claim, str]]" = []


@dataclass(frozen=True)
class Reading:
    """A hypothesis that the paper does not print with the claim: a correction or a convention from
    elsewhere, or a choice that it leaves free. It is checked like any other, and shown apart.

    With a `correction`, the claim is said to hold only after corrections.
    """

    hypothesis: Formula
    correction: bool = field(default=False, kw_only=True)


Hypotheses: TypeAlias = Sequence[Formula | Reading]


@dataclass(frozen=True)
class Erratum:
    """What is wrong with a claim as printed, and what is true instead.

    witness: a pinned example that meets the printed hypotheses and breaks the printed statement,
        or, where no finite example can, a simulation that must reject it.
    adding: hypotheses that the correction adds.
    statement: the corrected statement, if it differs.
    impact: what it changes for an implementer.
    given: all the corrected hypotheses, if a printed one is wrong.
    """

    severity: Severity
    explanation: str
    witness: Case | Trial
    statement: Formula | None = None
    adding: Sequence[Formula] = ()
    impact: str = "None: only the text is affected."
    given: Sequence[Formula] | None = None

    def __post_init__(self) -> None:
        if self.severity == "missing hypothesis" and not self.adding:
            raise ValueError("an erratum for a missing hypothesis must add one")
        if isinstance(self.witness, Case):
            Witness(self.witness)


@dataclass(frozen=True, eq=False)
class Claim:
    """Its proof, its trials and other claims all take it with its `erratum` corrected."""

    id: str
    title: str
    section: str
    page: str
    covers: tuple[str, ...]
    printed: Sequent
    plan: Proof | Callable[[], Proof] | None
    trials: tuple[Trial, ...]
    erratum: Erratum | None
    borrows: "Sequence[Claim] | Callable[[], Sequence[Claim]]"
    note: str
    origin: Origin
    reading: tuple[Formula, ...] = ()
    general: tuple[Formula, ...] = ()
    reads_correction: bool = False
    paraphrased: str = ""
    effort: float = 1
    place: str = ""
    """The line of a user's file that makes it."""

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id):
            raise ValueError(f"the id {self.id!r} must be made of letters, digits and hyphens")
        if not 0 < self.effort < math.inf:
            raise ValueError(f"the effort of {self.id} must be a positive number")
        if not (self.plan is None or isinstance(self.plan, Proof) or callable(self.plan)):
            raise TypeError(f"the proof of {self.id} must be prove(...), deduce(...) or None")
        for name, trial in self.named_trials.items():
            try:
                hash(trial.draws[0])
            except (AttributeError, LookupError, TypeError):
                raise TypeError(
                    f"{name} of {self.id} is no trial, or has no list of populations to draw from: "
                    "write trials=on(MODELS) or trials=[Examples([MODELS])]"
                ) from None
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        for made in _recorders:
            made[self] = frame.f_code.co_filename

    @cached_property
    def proof(self) -> Proof | None:
        return self.plan() if callable(self.plan) else self.plan

    @property
    def named_trials(self) -> dict[str, Trial]:
        return {f"trial {number}": trial for number, trial in enumerate(self.trials, 1)}

    @property
    def check_names(self) -> list[str]:
        return [
            *["proof"] * bool(self.proof),
            *["witness"] * bool(self.erratum),
            *self.named_trials,
        ]

    @cached_property
    def uses(self) -> tuple[str, ...]:
        cited = [fact.claim for fact in (self.proof.facts if self.proof else ()) if fact.claim]
        borrowed = self.borrows() if callable(self.borrows) else self.borrows
        return tuple(dict.fromkeys([*cited, *(each.id for each in borrowed)]))

    @cached_property
    def corrected(self) -> Sequent:
        if self.erratum is None:
            return self.printed
        statement, kept = self.erratum.statement, self.erratum.given
        given = (*(self.printed.given if kept is None else kept), *self.erratum.adding)
        return Sequent(given, self.printed.statement if statement is None else statement)

    @property
    def shown(self) -> list[str]:
        """All that a reader sees of what it states."""
        return [latex(self.printed.formula & self.corrected.formula), *self.glossary]

    @cached_property
    def glossary(self) -> list[str]:
        """The definitions and the ranges of the indices, as printed and as corrected."""
        both = self.printed.formula & self.corrected.formula
        return [*self.definitions(both), *ranges(both)]

    def definitions(self, formula: Formula) -> list[str]:
        """Those of `formula`. Where it has instances of a `general` one, that stands for them."""
        named = {node.data for node in formula.walk()}
        return definitions(All(*(each for each in self.general if each.data in named), formula))

    @property
    def statement(self) -> Formula:
        return self.corrected.statement

    @property
    def fact(self) -> Fact:
        return claimed(self.id, self.corrected)

    def at(self, values: Mapping[Any, Node | Operand]) -> Fact:
        """This claim about other terms or states, in place of free variables or indices."""
        return self.fact.at(values)


@contextmanager
def recording() -> Iterator[dict[Claim, str]]:
    """Every claim that is made meanwhile, with the file that was being run."""
    made: dict[Claim, str] = {}
    _recorders.append(made)
    try:
        yield made
    finally:
        _recorders.pop()


def _of_origin(
    state: "Callable[Concatenate[Section, P], Claim]", origin: Origin
) -> "Callable[Concatenate[Section, P], Claim]":
    def marked(section: "Section", /, *args: P.args, **options: P.kwargs) -> Claim:
        options["origin"] = origin
        return state(section, *args, **options)

    return marked


@dataclass(eq=False)
class Section:
    """Makes the claims of one module, which share hypotheses, trials and a place in the paper.

    A claim may give its own `page`. A step of ours has none. `general` are defined statements that
    are listed once, at their own variables, and not at each point that a claim puts in.
    """

    name: str
    page: str = ""
    given: Hypotheses = ()
    trials: Sequence[Trial] = ()
    general: Sequence[Formula] = field(default=(), kw_only=True)
    claims: list[Claim] = field(default_factory=list, init=False)

    def claim(
        self,
        id: str,
        title: str,
        statement: Formula,
        *,
        given: Hypotheses = (),
        proof: Proof | Callable[[], Proof] | None = Proof(),  # noqa: B008 (it is immutable)
        trials: Sequence[Trial] | None = None,
        erratum: Erratum | None = None,
        covers: Sequence[str] = (),
        uses: Sequence[Claim] | Callable[[], Sequence[Claim]] = (),
        page: str = "",
        note: str = "",
        paraphrased: str = "",
        origin: Origin = "paper",
        effort: float = 1,
    ) -> Claim:
        """State a claim as printed. An `id` such as ``eq-8`` covers that label of the paper.

        It uses the claims that its proof cites, and those in `uses`, whose terms it takes over.
        Either may be given as a function, so that a result can stand above the steps to it.
        Where the formula has to be ours, `paraphrased` says what the page prints instead.
        `effort` multiplies the limit on the work of its proof.
        """
        both = (*self.given, *given)
        hypotheses = tuple(each.hypothesis if isinstance(each, Reading) else each for each in both)
        made = Claim(
            id=id,
            title=title,
            section=self.name,
            page="" if origin == "step" else page or self.page,
            covers=(*([id] if _LABEL.fullmatch(id) else []), *covers),
            printed=Sequent(hypotheses, statement),
            plan=proof,
            trials=tuple(self.trials if trials is None else trials),
            erratum=erratum,
            borrows=uses,
            note=note,
            origin=origin,
            reading=tuple(each.hypothesis for each in both if isinstance(each, Reading)),
            general=tuple(self.general),
            reads_correction=any(isinstance(each, Reading) and each.correction for each in both),
            paraphrased=paraphrased,
            effort=effort,
            place=users_line(islice(traceback.walk_stack(sys._getframe()), _CALLERS)),
        )
        self.claims.append(made)
        return made

    step = _of_origin(claim, "step")
    """State a step of ours, which the paper does not print."""
    definition = _of_origin(claim, "definition")
    """State that one of the paper's definitions means what its words say."""
