"""Looks for an example on which a mutant's hypotheses hold and its statement is false."""

import dataclasses
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product, takewhile

from flint import fmpq

from numeric.errors import InputError
from verify.claims.draws import ANY_START
from verify.evidence.alterations import Altered, Dependencies, alterations
from verify.evidence.mutants import where_defined
from verify.oracles.exact import fraction
from verify.proving.checks import Settings, Trial
from verify.proving.claim import Claim
from verify.proving.evaluation import Case, Undefined, Unevaluable
from verify.proving.examples import Examples
from verify.proving.language import FALSE, TRUE, All, Every, i, j
from verify.proving.rewriting import conjuncts, replace
from verify.proving.sampled import SampledExamples
from verify.proving.search import find_counterexample
from verify.proving.sequent import Sequent
from verify.proving.simulation import Simulation
from verify.proving.terms import SCALAR, Dim, Formula, ShapeError, Symbol, Term, term

_APPLICABLE = 48
_DRAWS = 1000
_PINNED = 2
_MOST_UNDEFINED = 6
# z3 can take minutes over the long fractions that stand for irrational values.
_LONGEST_DENOMINATOR = 10**4


@dataclass
class Search:
    """What the examples so far say of one mutant. Only a false statement is a `counterexample`.

    If a hypothesis is `dropped`, the examples that meet it are passed over. So are those on
    which the `control` is false as well, as it can be where a value is rounded.
    """

    sequent: Sequent
    dropped: Formula | None = None
    control: Formula = TRUE
    counterexample: Case | None = None
    true: int = 0
    undefined: int = 0

    def finds(self, cases: Iterable[Case]) -> bool:
        return any(map(self._is_counterexample, takewhile(self._has_prospects, cases)))

    def _has_prospects(self, _: Case) -> bool:
        return self.dropped is not None or self.undefined < _MOST_UNDEFINED

    def _is_counterexample(self, case: Case) -> bool:
        scopes = []
        # A meaning may raise anything on arguments that it was never meant for.
        with suppress(Exception):
            scopes = [] if self._meets_dropped(case) else self.sequent.applies(case)
        try:
            if all(case.confirms(self.sequent.statement, scope) for scope in scopes):
                self.true += bool(scopes)
            elif Sequent(self.sequent.given, self.control).refutation(case) is None:
                self.counterexample = case
                return True
        except Unevaluable:
            pass
        except Exception:
            self.undefined += 1
        return False

    def _meets_dropped(self, case: Case) -> bool:
        with suppress(ArithmeticError, Unevaluable):
            if self.dropped is not None:
                return bool(case.value(Every(self.dropped.indices, self.dropped)))
        return False


@dataclass
class Supply:
    """The examples and simulations that are at hand for one claim."""

    claim: Claim
    settings: Settings

    def drawn(self, start: int, stop: int) -> Iterator[Case]:
        """That stretch of the examples of each of its trials."""
        for trial in self.claim.trials:
            yield from islice(trial.cases(self.settings), start, stop)

    def witness(self) -> list[Case]:
        erratum = self.claim.erratum
        return [erratum.witness] if erratum and isinstance(erratum.witness, Case) else []

    def unrestricted(self, count: int) -> Iterator[Case]:
        """Any 2A-HMMs, for where its own are built to meet a hypothesis, or at chosen points."""
        for trial in self.claim.trials:
            if isinstance(trial, Examples):
                for points in dict.fromkeys([trial.points, None]):
                    wider = dataclasses.replace(trial, populations=[ANY_START], points=points)
                    with suppress(Exception):
                        yield from islice(wider.cases(self.settings), count)

    def altered(self, sequent: Sequent, part: Formula, start: int, stop: int) -> Iterator[Case]:
        """Examples that met the claim's hypotheses, with one variable of `part` altered."""
        kept, variables = list(conjuncts(All(*sequent.given))), self._variables(part)
        for number, case in islice(enumerate(self.applicable), start, stop):
            random = case.random(f"alterations {number}")
            for variable in variables:
                yield from alterations(case, variable, kept, self.dependencies, random)

    def solved(self, sequent: Sequent, part: Formula) -> Iterator[Case]:
        """z3's counterexamples with three states, to be checked like any other example.

        z3 knows nothing of a predicate such as ergodicity. So it is first asked for one variable
        of `part`, with the others as they are in a drawn example, and only then for all at once.
        """
        guarded = where_defined(sequent)
        plain = [each for each in conjuncts(All(*guarded.given)) if not _symbols(each)]
        small = [case for case in self.applicable if case.size == 3][:_PINNED]
        for case, variable in product(small, self._variables(part)):
            with suppress(InputError, Undefined, Unevaluable, ShapeError):
                others = (each for each in sequent.formula.variables if each is not variable)
                pins = {each: _constant(each, case) for each in others}
                given = (replace(each, pins) for each in plain if variable in each.variables)
                pinned = Sequent(tuple(given), replace(sequent.statement, pins))
                if found := find_counterexample(pinned, sizes=[3]):
                    yield Altered(case, variable, found.value(variable), self.dependencies)
        readers = self.dependencies.readers
        if all(each.meaning and each not in readers for each in _symbols(sequent.formula)):
            with suppress(InputError):
                yield from filter(None, [find_counterexample(guarded, sizes=[3])])

    def _variables(self, part: Formula) -> list[Term]:
        mentioned = set(part.walk())
        return [each for each in self.claim.corrected.variables if each in mentioned]

    @cached_property
    def applicable(self) -> list[Case]:
        """Some examples that meet the claim's hypotheses."""
        search = Search(Sequent(self.claim.corrected.given, FALSE))
        met = (case for case in self.drawn(0, _DRAWS) if search.finds([case]))
        # Hypothesis begins with the simplest models, in which too much is zero.
        return list(islice(met, _APPLICABLE))[::-1]

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.claim.corrected, self.applicable[:2])

    def rejection(self, sequent: Sequent) -> str | None:
        """What a trial on samples has against `sequent` and not against the claim, if anything."""
        for trial in self.claim.trials:
            with suppress(Exception):
                objection = self._objection(trial, sequent)
                if objection and not self._objection(trial, self.claim.corrected):
                    return objection
        return None

    def _objection(self, trial: Trial, sequent: Sequent) -> str | None:
        if isinstance(trial, SampledExamples):
            complaints = (trial.complaint(sequent, case) for case in self.applicable)
            return next(filter(None, complaints), None)
        if isinstance(trial, Examples):
            return None
        if isinstance(trial, Simulation):
            # A control that is not rejected fails the trial too, and refutes nothing.
            trial = dataclasses.replace(trial, witness=True)
        result = trial.run(sequent, self.settings)
        return result.summary if result.outcome == "fail" else None


def _symbols(formula: Formula) -> set[Symbol]:
    return {node.data for node in formula.walk() if node.op == "apply"}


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
    return Term.make("cells", i, j, *cells, data=variable.shape)
