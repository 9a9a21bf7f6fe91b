"""The proof of one claim. It follows the claim's plan, as the kernel does, goal by goal."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, TypeAlias

from verify.evidence.coq.certificate import Link
from verify.evidence.coq.printer import NoCertificate, Parameter, kind, parameters
from verify.evidence.coq.proofs.entailment import Entailments
from verify.evidence.coq.proofs.facts import Implication, fact_proof, particular, says_it_has_value
from verify.evidence.coq.proofs.knowledge import Known, assembled, detached, parts
from verify.evidence.coq.proofs.relevance import about_unknowns, with_conditions
from verify.evidence.coq.proofs.script import WORD, Script
from verify.evidence.coq.statements import Statement
from verify.kernel.plan import Proof
from verify.language.builders import All, Eq, Every, Implies, filled, variable
from verify.language.latex import latex
from verify.language.operators import Operator
from verify.language.substitution import Sealed, is_sealed, replace
from verify.language.terms import Formula, Index
from verify.results.plain_math import plain


def proof_file(statement: Statement, plan: Proof, cited: Mapping[str, Link]) -> str:
    facts = [particular(each).formula for each in plan.facts]
    needed = (each for fact in plan.facts for each in fact.needed)
    script = Script(statement, [*facts, *needed, *plan.rewrites])
    proofs = [fact_proof(script, each, cited) for each in plan.facts]
    # Last, so that no other module hides its names.
    script.imports["Steps"] = None
    return script.text(_Prover(script, plan, proofs).prove())


class _Context(NamedTuple):
    """What has been introduced: names, hypotheses, and conditions that were shown to hold."""

    names: frozenset[Parameter]
    given: tuple[Known, ...]
    conditions: tuple[Known, ...] = ()


class _Chained(NamedTuple):
    """The plan's `facts` less the premises that are settled, and the `conditions` met in them."""

    facts: list[Known]
    conditions: list[Known]


class _Attempt(NamedTuple):
    given: Sequence[Known]
    sealed: Sealed
    propositional: bool = False


_Leaf: TypeAlias = Callable[[_Context, Formula], str]


class _Prover:
    def __init__(self, script: Script, plan: Proof, proofs: Sequence[str]) -> None:
        self.script, self.printer, self.plan = script, script.printer, plan
        self.facts = [*zip(plan.facts, map(particular, plan.facts), proofs, strict=True)]
        self.entailments = Entailments(script)
        self._numbers = count()
        self._steps: dict[str, str] = {}
        self._chains: dict[tuple[Known, ...], _Chained] = {}
        self._evidence: dict[tuple[tuple[Known, ...], Formula], str] = {}

    def prove(self) -> str:
        statement = self.script.statement
        names = parameters(statement.whole)
        given = tuple(Known(each, self._fresh()) for each in statement.sequent.given)
        context = _Context(frozenset(names), given)
        introduced = [*map(self.printer.name, names), *(each.proof for each in given)]
        lines = [f"intro {each}." for each in introduced]
        for condition in statement.conditions:
            name, proof = self._fresh(), self._split(context, condition, (), self._condition)
            lines.append(f"assert ({name} : {self.printer(condition)}).\n{{ {proof} }}")
            context = context._replace(conditions=(*context.conditions, Known(condition, name)))
        if statement.conditions:
            every = assembled(All(*statement.conditions), dict(context.conditions))
            lines.append(f"refine (conj _ _). {{ exact_no_check {every}. }}")
        goal = statement.sequent.statement
        if self.plan.propositional:
            return "\n".join([*lines, self._leaf(context, goal, [self._by_logic(context)])])
        return "\n".join([*lines, self._split(context, goal, self.plan.sealed, self._rewritten)])

    def _fresh(self) -> str:
        return f"H{next(self._numbers)}_"

    def _split(self, context: _Context, goal: Formula, sealed: Sealed, leaf: _Leaf) -> str:
        """Takes `goal` apart as far as it is not sealed, and proves each part by `leaf`."""
        inner = goal.formulas
        match None if is_sealed(goal, sealed) else goal.op:
            case Operator.NAMED:
                return self._split(context, goal.body, sealed, leaf)
            case Operator.IFF:
                return self._split(context, Implies(*inner) & Implies(*inner[::-1]), sealed, leaf)
            case Operator.AND:
                proofs = [self._split(context, each, sealed, leaf) for each in inner]
                split = "".join(f"refine (conj _ _).\n{{ {each} }}\n" for each in proofs[:-1])
                return split + (proofs[-1] if proofs else "exact Logic.I.")
            case Operator.IMPLIES:
                given = *context.given, Known(inner[0], name := self._fresh())
                rest = self._split(context._replace(given=given), inner[1], sealed, leaf)
                return f"intro {name}. {rest}"
            case Operator.EVERY | Operator.FORALL if not any(
                goal.bound[0] in parameters(each.formula) for each in context.given
            ):
                (bound,), name = goal.bound, self.printer.name(goal.bound[0])
                kept = tuple(k for k in context.conditions if bound not in parameters(k.formula))
                under = _Context(context.names | {bound}, context.given, kept)
                hide = f"try rename {name} into {self._fresh()}"
                return f"{hide}; intro {name}. {self._split(under, inner[0], sealed, leaf)}"
        return leaf(context, goal)

    def _rewritten(self, context: _Context, goal: Formula) -> str:
        steps, sealed = "", self.plan.sealed
        for equation in self.plan.rewrites:
            old, new = equation.terms
            new = new if new.shape == old.shape else filled(old.shape, new)
            hole = variable("hole", "", *old.shape)
            if (pattern := replace(goal, {old: hole}, sealed)) is not goal:
                sides = f"{self.printer(old)} {self.printer(new)}"
                step = f"refine (rewritten {self.printer.function([hole], pattern)} {sides} _ _).\n"
                declared = self._declared(context, step)
                context = context._replace(names=context.names.union(parameters(Eq(old, new))))
                attempts = [self._by_logic(context), *self._by_algebra(context, Eq(old, new))]
                steps += f"{declared}{step}{{ {self._leaf(context, Eq(old, new), attempts)} }}\n"
                goal = replace(goal, {old: new}, sealed)
        known = self._with_facts(context)
        attempts = [*self._stated(known, goal), *self._by_algebra(context, goal)]
        return steps + self._leaf(context, goal, attempts)

    def _condition(self, context: _Context, goal: Formula) -> str:
        evident = self._evident(self._with_facts(context), goal)
        attempts = [*evident, self._by_logic(context), *self._by_algebra(context, goal)]
        return self._leaf(context, goal, attempts)

    def _with_facts(self, context: _Context) -> _Context:
        facts, conditions = self._chain(context)
        return context._replace(conditions=(*facts, *conditions, *context.conditions))

    def _stated(self, context: _Context, goal: Formula) -> Iterator[_Attempt]:
        names = {each: self.printer.name(each) for each in context.names}
        true = detached([*context.given, *context.conditions], names)
        if (proof := assembled(goal, true)) not in (None, "eq_refl"):
            yield _Attempt([Known(goal, proof)], {goal}, propositional=True)

    def _evident(self, context: _Context, goal: Formula) -> Iterator[_Attempt]:
        """It is known, or follows from the hypotheses about its own unknowns."""
        yield from self._stated(context, goal)
        sealed = self.plan.sealed
        own = about_unknowns(goal, [*parts(context.given)], sealed)
        yield _Attempt(with_conditions(goal, own, context.conditions, sealed), sealed)

    def _by_logic(self, context: _Context) -> _Attempt:
        return _Attempt([*context.given, *self._chain(context).facts], self.plan.sealed, True)

    def _by_algebra(self, context: _Context, goal: Formula) -> Iterator[_Attempt]:
        """The fewest hypotheses come first."""
        sealed, chained = self.plan.sealed, self._chain(context)
        given = [Known(*each) for each in dict(parts(context.given, sealed)).items()]
        fixed = All(*(each.formula for each in context.given)).indices
        facts = [self._closed(each, fixed) for each in chained.facts]
        true = dict(parts([*context.given, *chained.facts], whole=True))
        stated = (self._unguarded(each, true) for each in context.conditions)
        conditions = [*stated, *(self._closed(each, fixed) for each in chained.conditions)]
        conditions = [Known(*each) for each in dict(conditions).items()]
        mentioned = All(goal, *(each.formula for each in chained.facts)).variables
        about = [each for each in given if each.formula.variables <= mentioned]
        for chosen in [], [*about, *facts], [*given, *facts]:
            yield _Attempt(with_conditions(goal, chosen, conditions, sealed), sealed)
        yield _Attempt([*given, *facts, *conditions], sealed)

    def _first(self, goal: Formula, attempts: Iterable[_Attempt]) -> str:
        for given, sealed, propositional in attempts:
            if (tactic := self.entailments.tactic(given, goal, sealed, propositional)) is not None:
                return tactic
        raise NoCertificate(f"the search did not establish {plain(latex(goal))}")

    def _leaf(self, context: _Context, goal: Formula, attempts: Iterable[_Attempt]) -> str:
        """The tactic of the first attempt that succeeds, after the steps that it names."""
        tactic = self._first(goal, attempts)
        words = set(WORD.findall(tactic))
        for step, name in reversed(self._steps.items()):
            if name in words:
                tactic = f"{step.replace(chr(0), name)}\n{tactic}"
                words.update(WORD.findall(step))
        about = (f for fact, stated, _ in self.facts for f in (*fact.needed, stated.formula))
        named = [each for each in All(goal, *about).indices if self.printer.name(each) in words]
        return self._declared(context, tactic, named) + tactic

    def _declared(self, context: _Context, text: str, indices: Sequence[Index] = ()) -> str:
        """Gives any value to the names in `text` that nothing has introduced."""
        names = [*self.printer.variables(set(WORD.findall(text))), *indices]
        return "".join(
            f"assert ({self.printer.name(each)} : {kind(each)}) by any_value. "
            for each in names
            if each not in context.names
        )

    def _step(self, tactic: str) -> str:
        """The name that `tactic` introduces, in place of NUL, wherever a proof mentions it."""
        return self._steps.setdefault(tactic, f"F{len(self._steps)}_")

    def _closed(self, known: Known, fixed: Sequence[Index]) -> Known:
        """At every value of the indices that no hypothesis speaks of."""
        free = [each for each in known.formula.indices if each not in fixed]
        if not free:
            return known
        return Known(
            Every(free, known.formula), f"(fun{self.printer.binders(free)} => {known.proof})"
        )

    def _chain(self, context: _Context) -> _Chained:
        """Takes the facts in order, and drops each premise that stands among what is known."""
        if context.given in self._chains:
            return self._chains[context.given]
        true = dict(parts(context.given, whole=True))
        found = self._chains[context.given] = _Chained([], [])

        def learn(known: Known, into: list[Known]) -> None:
            into.append(known)
            true.update(parts([known], whole=True))

        for fact, (premises, conclusion), proof in self.facts:
            for each in fact.needed:
                so_far = context._replace(conditions=(*found.facts, *found.conditions))
                if shown := assembled(each, true) or self._shown_evident(so_far, each):
                    learn(self._unguarded(Known(each, shown), true), found.conditions)
                    true[each] = shown
            conditions: list[Known] = []
            stated = Known(conclusion, "{}")
            if says_it_has_value(fact):
                conditions = [*parts([Known(conclusion.formulas[0], "(proj1 {})")])]
                stated = Known(conclusion.formulas[1], "(proj2 {})")
            learn(self._settled(premises, proof, stated, true), found.facts)
            for part in conditions:
                known = self._settled(premises, proof, part, true)
                learn(self._unguarded(known, true), found.conditions)
        return found

    def _settled(
        self, premises: Sequence[Formula], proof: str, part: Known, true: Mapping[Formula, str]
    ) -> Known:
        """A `part` of what `proof` concludes, under those of its premises that are not `true`."""
        left: dict[Formula, str] = {}
        for each in premises:
            proof += f" {assembled(each, true) or left.setdefault(each, f'P{len(left)}_')}"
        binders = "".join(f" ({name} : {self.printer(each)})" for each, name in left.items())
        proof = part.proof.replace("{}", f"({proof})")
        proof = f"(fun{binders} => {proof})" if left else proof
        formula = Implication(tuple(left), part.formula).formula
        if not formula.indices:
            proof = self._step(f"pose proof {proof} as \0.")
        return Known(formula, proof)

    def _unguarded(self, known: Known, true: Mapping[Formula, str]) -> Known:
        formula, proof = known
        if formula.op is Operator.IMPLIES and (guard := assembled(formula.formulas[0], true)):
            return self._unguarded(Known(formula.formulas[1], f"({proof} {guard})"), true)
        return known

    def _shown_evident(self, context: _Context, condition: Formula) -> str | None:
        fixed = All(*(each.formula for each in context.given)).indices
        free = [each for each in condition.indices if each not in fixed]
        closed = Every(free, condition)
        for known in range(len(context.given) + 1):
            if name := self._evidence.get((context.given[:known], closed)):
                break
        else:
            with suppress(NoCertificate):
                proof = self._split(
                    context, closed, (), lambda at, goal: self._first(goal, self._evident(at, goal))
                )
                name = self._step(f"assert (\0 : {self.printer(closed)}).\n{{ {proof} }}")
                self._evidence[context.given, closed] = name
        return name and f"({' '.join([name, *map(self.printer.name, free)])})"
