"""The examples that are at hand for the mutants of one claim."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from flint import fmpq

from numeric.errors import InputError
from verify.claims.draws import ANY_START
from verify.evidence.mutation.broken_hypotheses import Altered, Dependencies, alterations
from verify.evidence.mutation.mutants import Mutant
from verify.evidence.mutation.sequent_edits import (
    EFFORT,
    SOLVABLE_DEGREE,
    degree,
    symbols,
    where_defined,
)
from verify.language.builders import FALSE, All, Eq, Every, i, j
from verify.language.operators import SCALAR, Dim, Operator, ShapeError
from verify.language.sequent import Sequent
from verify.language.substitution import conjuncts, replace
from verify.language.terms import Formula, Term, term
from verify.oracles.exact import fraction
from verify.proving.checks import Settings
from verify.proving.claim import Claim
from verify.proving.evaluation.counterexample import find_counterexample
from verify.proving.evaluation.exact import Case, Undefined, Unevaluable
from verify.proving.sequent import applies, refutation
from verify.proving.trials.examples import Examples
from verify.proving.work_limit import patience

_APPLICABLE, _DRAWS, _COMPARED, _PINNED, _MOST_SCALARS = 48, 1000, 12, 2, 3
# z3 can take minutes over the long fractions that stand for irrational values.
_LONGEST_DENOMINATOR = 10**4
# z3 finds a small counterexample within milliseconds, or not at all.
_PATIENCE = 2


@dataclass
class Supply:
    claim: Claim
    settings: Settings

    def drawn(self, count: int) -> Iterator[Case]:
        """The witness of its erratum, and the first examples of each of its trials."""
        if self.claim.erratum and isinstance(self.claim.erratum.witness, Case):
            yield self.claim.erratum.witness
        for trial in self.claim.trials:
            yield from islice(trial.cases(self.settings), count)

    @cached_property
    def applicable(self) -> list[Case]:
        """Some examples that meet the hypotheses; z3's, if the trials have none."""
        hypotheses = Sequent(self.claim.corrected.given, FALSE)

        def meets(case: Case) -> bool:
            with suppress(Unevaluable):
                return bool(applies(hypotheses, case))
            return False

        # Hypothesis begins with the simplest models, in which too much is zero.
        met = list(islice(filter(meets, self.drawn(_DRAWS)), _APPLICABLE))[::-1]
        return met or _solved(hypotheses, [3, 4])

    @cached_property
    def is_exact(self) -> bool:
        """Whether one example decides the statement. A limit takes samples."""
        try:
            for case in self.applicable[:_PINNED]:
                refutation(self.claim.corrected, case)
        except Unevaluable:
            return False
        return True

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.claim.corrected, self.applicable[:_PINNED])

    def agree(self, mutant: Mutant) -> bool:
        """Whether the changed term may equal the old one, so that a proof is worth trying."""
        old, new = mutant.before, mutant.after
        if not isinstance(old, Term) or not isinstance(new, Term) or Dim.ANY in old.shape:
            return False
        for case in self.applicable[:_COMPARED]:
            with suppress(Undefined, Unevaluable):
                if not case.value(Every([*old.indices, *new.indices], Eq(old, new))):
                    return False
        return True

    def obstacle(self, sequent: Sequent, hypothesis: Formula) -> str | None:
        """Why no example can break `hypothesis` and decide `sequent`, if that is so by design."""
        variables = hypothesis.variables
        if not self.is_exact and any(each.shape[0] == Dim.STATES for each in variables):
            return "The statement is about samples of a model, and every model drawn meets it."
        if not self.is_exact and self.claim.proof is None:
            return "The claim is only simulated, and every run meets it."
        for node in sequent.formula.walk():
            reads = node.op is Operator.APPLY and node.data in self.dependencies.readers
            if reads and variables and variables <= node.variables:
                return (
                    f"No example can break it: “{node.name}” is computed for drawn models "
                    "only, and they all meet it."
                )
        return None

    def unrestricted(self, count: int) -> Iterator[Case]:
        """Any 2A-HMMs, for where its own are built to meet a hypothesis, or at chosen points."""
        own = (trial.points for trial in self.claim.trials if isinstance(trial, Examples))
        for points in dict.fromkeys([*own, None]):
            with suppress(Exception):
                yield from islice(Examples([ANY_START], points).cases(self.settings), count)

    def altered(self, sequent: Sequent, part: Formula, start: int, stop: int) -> Iterator[Case]:
        """Examples that met the claim's hypotheses, with one variable of `part` altered."""
        kept, variables = list(conjuncts(All(*sequent.given))), self._variables(part)
        for number, case in islice(enumerate(self.applicable), start, stop):
            random = case.random(f"alterations {number}")
            for variable in variables:
                yield from alterations(case, variable, kept, self.dependencies, random)

    def at_corners(self, count: int) -> Iterator[Case]:
        """Drawn examples with the scalars of the statement at 0 or 1, as in (x, y) = (1, 0)."""
        scalars = [each for each in self._variables(self.claim.statement) if each.shape == SCALAR]
        corners = list(product([fmpq(0), fmpq(1)], repeat=len(scalars)))
        for case in self.drawn(count) if 0 < len(scalars) <= _MOST_SCALARS else ():
            for corner in corners:
                yield Altered(case, dict(zip(scalars, corner, strict=True)), self.dependencies)

    def solved(self, sequent: Sequent, part: Formula) -> Iterator[Case]:
        """z3's counterexamples, to be checked like any other example.

        z3 knows nothing of a predicate such as ergodicity. So it is first asked for one variable
        of `part`, then for those that no predicate speaks of, with the others as they are in a
        drawn example; and only then for all at once.
        """
        if symbols(sequent.statement):
            return
        guarded = where_defined(sequent)
        plain = [each for each in conjuncts(All(*guarded.given)) if not symbols(each)]
        small = [case for case in self.applicable if case.size == 3][:_PINNED]
        judged = (each.variables for each in guarded.formula.walk() if each.op is Operator.APPLY)
        free = (part.variables | sequent.statement.variables).difference(*judged)
        unknowns = dict.fromkeys([*(frozenset([each]) for each in self._variables(part)), free])
        for case, unknown in product(small, filter(None, unknowns)):
            with suppress(Undefined, Unevaluable, ShapeError):
                pins = {each: _constant(each, case) for each in sequent.formula.variables - unknown}
                given = (replace(each, pins) for each in plain if each.variables & unknown)
                for found in _solved(Sequent(tuple(given), replace(sequent.statement, pins)), [3]):
                    yield Altered(case, found.values, self.dependencies)
        readers = self.dependencies.readers
        if all(each.meaning and each not in readers for each in symbols(sequent.formula)):
            yield from _solved(guarded, [3] if small else [3, 4])

    def _variables(self, part: Formula) -> list[Term]:
        mentioned = set(part.walk())
        return [each for each in self.claim.corrected.variables if each in mentioned]


def _solved(sequent: Sequent, sizes: list[int]) -> list[Case]:
    if degree(sequent.formula) > SOLVABLE_DEGREE:
        return []
    with suppress(InputError), patience(_PATIENCE):
        return list(filter(None, [find_counterexample(sequent, sizes, EFFORT)]))
    return []


def _constant(variable: Term, case: Case) -> Term:
    """The value of `variable` as a term. With three states, each block is one entry."""
    value = case.value(variable)
    entries = [value] if variable.shape == SCALAR else value.entries()
    if Dim.ANY in variable.shape or any(
        not isinstance(entry, fmpq) or entry.q > _LONGEST_DENOMINATOR for entry in entries
    ):
        raise Unevaluable("the value is not one for z3")
    cells = [term(fraction(entry)) for entry in entries]
    if variable.shape == SCALAR:
        return cells[0]
    return Term.make(
        Operator.CELLS, i, i if variable.shape[1] == Dim.ONE else j, *cells, data=variable.shape
    )
