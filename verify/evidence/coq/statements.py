"""`Statements.v`: the definitions, the paper's notation and every statement, with no proof."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from verify.evidence.coq import library
from verify.evidence.coq.conditions import essential
from verify.evidence.coq.glossary import Glossary
from verify.evidence.coq.layout import WIDTH, filled, laid_out
from verify.evidence.coq.names import can_name, spelled
from verify.evidence.coq.printer import (
    BINDER,
    CONJUNCTION,
    DISJUNCTION,
    NEGATION,
    Printer,
    modules_of,
    parameters,
)
from verify.language.builders import All, define
from verify.language.latex import latex
from verify.language.sequent import Sequent
from verify.language.terms import Formula, Term
from verify.results.plain_math import plain

_VALUE = r"\text{has a value}"
_SHORT = 60
_CONDITIONS = """\
(** * The conditions for a statement to have a value

    Division, roots, inverses and minima have a value everywhere in Coq. So each statement concludes
    first that all its parts have their usual one: that no denominator is 0, and so on. Conditions
    that are too long for one line stand here. They only add to what is proved, so a reader may go
    straight on to "The statements". *)
"""
_STATEMENTS = """\
(** * The statements

    Each is for every number n >= 3 of states. Its hypotheses stand one to a line, and what it
    concludes is indented below them. *)
"""


class Statement(NamedTuple):
    """`sequent`, at every n ≥ 3. Unless it is `bare`, it has a value too."""

    name: str
    comment: str
    sequent: Sequent
    bare: bool = False
    section: str = ""

    @property
    def conditions(self) -> tuple[Formula, ...]:
        return essential(() if self.bare else (*self.sequent.given, self.sequent.statement))

    @property
    def conclusion(self) -> Formula:
        if not self.conditions:
            return self.sequent.statement
        return define(_VALUE, All(*self.conditions)) & self.sequent.statement

    @property
    def whole(self) -> Formula:
        return All(*self.sequent.given, self.conclusion)

    @property
    def context(self) -> list[str]:
        """What it quantifies over first."""
        sampled = "Sampling" in modules_of(self.whole)
        return ["size : Size", *["law : Law"] * sampled]

    def written(self, printer: Printer) -> str:
        """The proposition, for a given context."""
        names = printer.binders(parameters(self.whole))
        lines = [f"forall{names},"] if names else []
        lines += [f"{printer.text(each, {}, DISJUNCTION)} ->" for each in self.sequent.given]
        return "\n  ".join([*lines, printer.text(self.conclusion, {}, DISJUNCTION)])


def comment(text: str) -> str:
    """Nothing in `text` can end the comment, or open a string in it."""
    words = re.sub(r"[\s\x00-\x1f]+", " ", text).strip().replace('"', "'")
    safe = re.sub(r"(?<=\*)(?=\))|(?<=\()(?=\*)", " ", words)
    wrap = textwrap.TextWrapper(
        WIDTH - 3, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return f"{wrap.fill(f'(** {safe}')} *)"


def statements_file(claims: str) -> str:
    """The modules of definitions and the `claims_file`, as one that stands alone."""
    sources = (library.modules()[name] for name in library.DEFINITIONS)
    return library.REQUIRE.sub("", "".join([*sources, claims]))


def claims_file(statements: Sequence[Statement]) -> str:
    if unfit := [each.name for each in statements if not can_name(each.name)]:
        raise ValueError(f"'{unfit[0]}' cannot name a statement in Coq")
    glossary = Glossary((each.whole for each in statements), (each.name for each in statements))
    entries = [_entry(each, glossary) for each in statements]

    def part(paragraphs: Iterable[list[str]]) -> Iterator[str]:
        placed = zip((each.section for each in statements), paragraphs, strict=True)
        for section, group in groupby(placed, lambda each: each[0]):
            if texts := [text for _, each in group for text in each]:
                yield from [f"{comment(f'** {section}')}\n"] * bool(section) + texts

    return "\n".join(
        [
            f"From AHMM Require Export {library.DEFINITIONS[-1]}.\n",
            "(** * The paper's notation, in the order in which it is needed *)\n",
            "Section Notation.\nContext {size : Size} {law : Law}.\n",
            *part(each.notation for each in entries),
            _CONDITIONS,
            *part(each.conditions for each in entries),
            "End Notation.\n",
            _STATEMENTS,
            *part([each.statement] for each in entries),
        ]
    )


class _Entry(NamedTuple):
    """The paragraphs that one statement adds to each part of the file."""

    notation: list[str]
    conditions: list[str]
    statement: str


def _entry(statement: Statement, glossary: Glossary) -> _Entry:
    glossary.section, glossary.statement = statement.section, statement.name
    known, sequent = len(glossary.definitions), statement.sequent
    printer = glossary.printer(All(*sequent.given, sequent.statement, *statement.conditions))
    names = parameters(statement.whole)
    context = " ".join(f"({each})" for each in statement.context)
    lines = [filled(f"forall {context}{printer.binders(names)},", 2)]
    lines += [f"{laid_out(printer.text(each, {}, DISJUNCTION), 2)} ->" for each in sequent.given]
    level = CONJUNCTION if statement.conditions else DISJUNCTION
    conclusion, conditions = printer.text(sequent.statement, {}, level), []
    if statement.conditions:
        needed = All(*statement.conditions)
        if len(text := printer.text(needed, {}, NEGATION)) > _SHORT:
            name, free = f"{statement.name}'has_a_value", parameters(needed)
            head = f"Definition {name}{printer.binders(free)} : Prop :="
            conditions.append(_definition(head, printer.text(needed, {}, BINDER)))
            text = " ".join([name, *map(printer.name, free)])
        lines.append(f"  {laid_out(text, 4)} /\\")
    lines.append(f"  {laid_out(conclusion, 4)}.\n")
    legend = [
        f"[{printer.name(each)}] is {plain(latex(each))}"
        for each in names
        if isinstance(each, Term) and spelled(latex(each)) != printer.name(each)
    ]
    about = f"{statement.comment} Here {', '.join(legend)}." if legend else statement.comment
    notation = [
        f"{comment(plain(latex(pattern)))}\n{_definition(*map(str.strip, text[:-1].splitlines()))}"
        for pattern, text in islice(glossary.definitions.values(), known, None)
    ]
    head = f"{comment(about)}\nDefinition {statement.name} : Prop :="
    return _Entry(notation, conditions, "\n  ".join([head, *lines]))


def _definition(head: str, body: str) -> str:
    if len(line := f"{head} {body}.") <= WIDTH:
        return f"{line}\n"
    return f"{filled(head, 0)}\n  {laid_out(body, 2)}.\n"
