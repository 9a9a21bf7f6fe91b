"""The printer against the exact evaluator: Coq must find the value that the evaluator finds.

For a longer run: python -m tests.verify.evidence.coq.test_printer FIRST_SEED LAST_SEED
"""

import re
import sys
import tempfile
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest

from tests.verify.evidence.coq.compiling import compiled
from tests.verify.kernel.random_statements import M, Maker, r, t, v, w, x, y, z
from verify.evidence.coq import library, printer
from verify.evidence.coq.examples import Goal
from verify.evidence.coq.meanings import MEANINGS
from verify.evidence.coq.printer import NoCertificate
from verify.evidence.coq.statements import Statement, claims_file, comment, statements_file
from verify.language.builders import FALSE, TRUE
from verify.language.operators import Operator
from verify.language.sequent import Sequent
from verify.proving import (
    All,
    AnyOf,
    Case,
    Dim,
    Eq,
    Every,
    ForAll,
    Iff,
    Implies,
    Invertible,
    Some,
    define,
    diag,
    i,
    index,
    inverse,
    j,
    matrix,
    maximum,
    minimum,
    n,
    replace,
    same,
    sqrt,
    term,
    total,
    variable,
    vector,
    when,
)
from verify.proving.evaluation.exact import Undefined, Unevaluable

# Keywords, names of the library, of an index and of a definition, and names that are spelled alike.
AWKWARD = ["fun", "sum", "n", "R", "size", "i", "z", "d", "S", "I", "true", "a b", "a_b", "1", "*)"]


def refuted(name, statement, case):
    """The goal that Coq agrees with the evaluator, at the first state of each free index."""
    scope = dict.fromkeys(statement.indices, 0)
    false = ~statement if case.confirms(statement, scope) else statement
    return Goal(Statement(name, name, Sequent((), false), bare=True), lambda: case)


def drawn(seed):
    maker = Maker(seed)
    names = dict(zip((x, y, t, v, w, M), maker.sample(AWKWARD, 6), strict=True))
    renamed = {old: variable(name, "", *old.shape) for old, name in names.items()}
    while True:
        free = maker.choice([(), (), (i,), (z,), (i, r)])
        statement = maker.well_shaped(lambda free=free: maker.formula(maker.choice([3, 4]), free))
        values = {renamed[old]: value for old, value in maker.example(3 + seed % 2).values.items()}
        case = Case(None, values, size=3 + seed % 2)
        with suppress(Undefined, Unevaluable, NoCertificate):
            goal = refuted(f"drawn_{seed}", replace(statement, renamed), case)
            goal.file()
            return goal


def equal_to_its_value(case, *terms):
    """So that no part is passed over, and any other reading has another value."""
    pinned = {each: variable(f"p{k}", "", *each.shape) for k, each in enumerate(terms)}
    values = {name: case.value(each) for each, name in pinned.items()}
    return All(*map(Eq, terms, pinned.values())), Case(None, case.values | values, size=case.size)


def chosen(size):
    """What a random statement seldom holds."""
    square = [[(3 * a + b) ** 2 % 7 + (a == b) for b in range(size)] for a in range(size)]
    values = {x: 3, y: Fraction(-1, 2), t: 5, v: [2, -1, 5, 7][:size], w: [4, 9, 1, -3][:size]}
    case = Case(None, values | {M: square}, size=size)
    B = matrix([[same(i, j), 0, 0], [0, 1, x]])
    like_x, like_z = index("x", Dim.STATES), index("z", Dim.MERGED)

    def entry(row, column):
        return define("P(#1 | #2)", M[row, column] - v[row], row, column)

    def twice(of):
        return define("x", of + of * x, of)

    scalars = [
        *(x - (y - t), x - y - t, x / (y / t), x / y / t, x / (y * t), x - (y + t), x * (y + t)),
        *(-(x + y), -(x**2), (-x) ** 2, (x**2) ** 3, (x * y) ** 2, -(-x), x / -y, x.T, -term(3)),  # noqa: B002
        *(term(-2) ** 2, x / Fraction(-2, 3), term(Fraction(2, 3)) ** 2, sqrt(x + 1) * t, -term(0)),
        *(total(z, v[z]) + x, total(z, v[z] + x), total(z, v[z]) * x, total(z, v[z]) ** 2),
        *(v.T[n], v.T[:, n - 1], (M * M)[n, n - 1], M.T[n, n - 1], v.T * M * w),
        *(minimum(z, w[z], v[z] > 0), maximum(r, w[r]), when(x > y, x, y) - t),
    ]
    matrices = [
        *(M - (M.T - diag(v)), -(M + M.T), (M * M.T + M).T, M * (M.T + M), M**1, M**3, M / (x + y)),
        *((x + y) * M, M * (x - y), x * (M - M.T), inverse(M + diag(w)) * v, B * M * B.T, v * w.T),
        *(B[:, n], vector(i, v[i]), vector(j, v[j], y), matrix([[M[i, j], v[i]]]), -(B * v).T),
    ]
    shadowed = [
        total(like_x, v[like_x] * x),
        total(z, total(like_z, M[z, like_z] * v[z])),
        total(z, v[z] * total(z, w[z]) + w[z]),
        total(i, vector(i, v[i], x, y)[n - 1] * w[i] + matrix([[M[j, i]]])[i, i]),
        entry(n, n - 1) - 2 * entry(n - 1, n) + total(r, entry(r, n) * total(i, entry(i, r))),
        twice(twice(y) + t) - define("x", x + 1) * define("x", x + 2) + define("sum", y),
    ]
    yes, no = x > y, x < y
    formulas = [
        *(Implies(Implies(no, no), no), Implies(no, Implies(no, no)), Iff(no, Implies(no, yes))),
        *((yes | yes) & no, no & (no | yes), ~(yes & no), ~(no | yes), ~~yes, AnyOf(no, no, yes)),
        *(Implies(Every(z, v[z] > 0), no), Some(z, v[z] < 0) & TRUE, FALSE),
        *(x <= 3, x < 3, x >= 3, x > 3, M >= 0, M > 0, v <= v, v < v, Eq(v, 2), ~Eq(v, w)),
        *(Invertible(M + diag(w)), Invertible(v * w.T), (1 - sqrt(x)) / (t + sqrt(x)) < y / 5),
    ]
    every = [equal_to_its_value(case, *terms) for terms in (scalars, matrices, shadowed)]
    signed = [f if case.confirms(f) else ~f for f in formulas]
    every += [(All(*signed), case), (ForAll([x, v], Implies(yes, v > x)), case)]
    return [refuted(f"chosen_{size}_{k}", *pair) for k, pair in enumerate(every)]


def together(goals, linked=False):
    """One file, as loading the library takes longer than checking a statement."""
    files = {goal.statement.name: goal.file() for goal in goals}
    loads = dict.fromkeys(m[0] for text in files.values() for m in library.REQUIRE.finditer(text))
    parts = [*loads, "From AHMM Require Statements.\n" * linked]
    for name, text in files.items():
        parts.append(f"Module {name}.\n{library.REQUIRE.sub('', text)}End {name}.\n")
        parts.append(f"Definition {name} : ~ Statements.{name} := {name}.holds.\n" * linked)
    return "".join(parts)


def confirm(folder, goals):
    written = compiled(
        folder, "Statements", statements_file(claims_file([each.statement for each in goals]))
    )
    assert written.returncode == 0, written.stderr
    checked = compiled(folder, "Together", together(goals, linked=True))
    assert checked.returncode == 0, checked.stderr


def test_coq_finds_the_value_that_the_evaluator_finds(built):
    goals = [*chosen(3), *chosen(4), *map(drawn, range(40))]
    used = {node.op for goal in goals for node in goal.statement.whole.walk()}
    assert set(Operator) - used == {Operator.MISMATCH}
    confirm(built, goals)


def _one_name_for_all(monkeypatch):
    spell = printer.identifier
    monkeypatch.setattr(printer, "identifier", lambda hint, taken, _, mark: spell(hint, taken))


def _no_brackets_around_sums(monkeypatch):
    text = printer.Printer.text

    def careless(self, node, scope, level):
        return text(self, node, scope, printer.SUM if level == printer.SUM - 1 else level)

    monkeypatch.setattr(printer.Printer, "text", careless)


@pytest.mark.parametrize(
    ("plant", "part"),
    [
        (_no_brackets_around_sums, 0),
        (_one_name_for_all, 2),
        (lambda monkeypatch: monkeypatch.setitem(printer.SIGNS, "le", "<"), 3),
    ],
)
def test_coq_rejects_a_printer_with_a_fault(built, monkeypatch, plant, part):
    plant(monkeypatch)
    checked = compiled(built, "Faulty", chosen(4)[part].file())
    assert checked.returncode != 0
    assert "has type" in checked.stderr


def test_each_meaning_is_an_application_as_the_printer_takes_it_to_be():
    meanings = [each for table in MEANINGS.values() for each in table.values()]
    for template in (e for m in meanings for e in ([m] if isinstance(m, str) else m.values())):
        outside = re.sub(r"\{\d(:fun)?\}", "x", template)
        while "(" in outside:
            outside = re.sub(r"\([^()]*\)", "x", outside)
        assert re.fullmatch(r"[\w' ]+", outside), template


def test_no_text_leaves_its_comment(built):
    texts = ["*) Check 1. (*", "(*", "(*)", "**))", 'a " b', "(", ")", "*\n)", "x *"]
    checked = compiled(built, "Comments", "".join(f"{comment(each)}\n" for each in texts))
    assert (checked.returncode, checked.stdout) == (0, "")


@pytest.mark.parametrize("name", ["False", "sqrt", "a. Check 1"])
def test_a_statement_cannot_take_a_name_that_another_needs(name):
    with pytest.raises(ValueError, match="cannot name a statement"):
        claims_file([Statement(name, "", Sequent((), FALSE))])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        confirm(Path(scratch), list(map(drawn, range(*map(int, sys.argv[1:3])))))
