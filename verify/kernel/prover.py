"""The only way to a `Theorem`.

A proof succeeds when the statement follows from its hypotheses and facts, and every part of it is
shown to have a value. Failing to prove refutes nothing.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from dataclasses import replace as changed
from functools import cache, lru_cache
from itertools import product

from verify.kernel import smtlib
from verify.kernel.facts import Citation, Classical, Fact
from verify.kernel.grounding import Grounding
from verify.kernel.normal_form import NormalForm
from verify.kernel.plan import Proof
from verify.kernel.solver import refutation
from verify.kernel.theorem import Grounds, Theorem, Unproved
from verify.language.builders import All, Every, Implies, closed, filled
from verify.language.definedness import conditions
from verify.language.operators import Operator, ShapeError
from verify.language.sequent import Sequent
from verify.language.substitution import Sealed, conjuncts, is_sealed, names, replace
from verify.language.terms import Formula, Node

Assumptions = tuple[Formula, ...]
_UNIVERSAL = (Operator.EVERY, Operator.FORALL)


def derive(sequent: Sequent, proof: Proof, library: Collection[Classical[...]] = ()) -> Theorem:
    """Check `proof`, or raise `Unproved`. A result that is not in `library` is an assumption."""
    proof = Proof(proof.facts, proof.rewrites, proof.sealed, proof.propositional, proof.sizes)
    provers = [_Prover(proof, size) for size in proof.sizes or [None]]
    for prover in provers:
        prover.prove(sequent)
    cites = dict.fromkeys(f.reason for f in proof.facts if isinstance(f.reason, Citation))
    claims = tuple(dict.fromkeys(each.claim for each in cites))
    results = dict.fromkeys(fact.classical for fact in proof.facts if fact.classical)
    rules = (r.about if r in library else changed(r.about, origin="assumption") for r in results)
    quoted = proof.propositional and len(proof.facts) == len(results) == 1
    return Theorem(
        sequent,
        Grounds(proof.sizes, claims, claims, tuple(rules), quoted),
        tuple(cites),
        tuple(each for prover in provers for each in prover.identities),
        tuple(dict.fromkeys(each for prover in provers for each in prover.obligations)),
    )


def is_identity(form: NormalForm, goal: Formula) -> bool:
    """Whether the normal form alone shows `goal`, wherever it has a value."""
    return Grounding(form).text(closed(goal), {}, False) == smtlib.TRUE


@dataclass
class _Settled:
    """What is `true` without any solving. A true fact has a value, so the conditions for that hold
    too: `guarded` lists, for each, the sets of assumptions under which it does."""

    true: set[Formula]
    guarded: dict[Formula, list[set[Formula]]] = field(default_factory=dict)


class _Prover:
    def __init__(self, proof: Proof, size: int | None) -> None:
        self.proof, self.form = proof, NormalForm(proof.sealed, size)
        self.identities: list[Formula] = []
        self.obligations: list[str] = []
        self._chained: dict[Assumptions, _Settled] = {}
        self._alone = cache(lambda given, goal, sealed: entailment(NormalForm(sealed), given, goal))

    def prove(self, sequent: Sequent) -> None:
        for k, hypothesis in enumerate(sequent.given):
            self._show_defined(sequent.given[:k], hypothesis)
        self._show_defined(sequent.given, sequent.statement)
        if self.proof.propositional:
            self._require(self._by_logic(sequent.given, sequent.statement), sequent.statement)
            return
        for assumptions, goal in _split(sequent.given, sequent.statement, self.proof.sealed):
            rewritten = self._rewritten(assumptions, goal)
            self._require(self._by_algebra(assumptions, rewritten), goal)

    def _require(self, scripts: Sequence[str] | None, goal: Formula, what: str = "goal") -> None:
        if scripts is None:
            raise Unproved(f"this {what} was not established", goal)
        self.obligations += scripts

    def _rewritten(self, assumptions: Assumptions, goal: Formula) -> Formula:
        for equation in self.proof.rewrites:
            old, new = equation.terms
            new = new if new.shape == old.shape else filled(old.shape, new)
            try:
                rewritten = replace(goal, {old: new}, self.proof.sealed)
            except ShapeError as error:
                raise Unproved(str(error), equation) from None
            if rewritten is not goal:
                self._show_defined(assumptions, equation)
                self._settle(assumptions, equation, "rewriting step")
                goal = rewritten
        return goal

    def _show_defined(self, given: Assumptions, formula: Formula) -> None:
        for condition in conditions(formula):
            for assumptions, goal in _split(given, condition, ()):
                settled = map(self._settled, (given, assumptions))
                if not any(self._evident(assumptions, goal, each) for each in settled):
                    self._settle(assumptions, goal, "condition for the statement to have a value")

    def _settle(self, assumptions: Assumptions, goal: Formula, what: str) -> None:
        scripts = self._by_logic(assumptions, goal)
        scripts = self._by_algebra(assumptions, goal) if scripts is None else scripts
        self._require(scripts, goal, what)

    def _by_logic(self, assumptions: Assumptions, goal: Formula) -> list[str] | None:
        facts = [self._stated(fact, assumptions) for fact in self.proof.facts]
        if goal in _parts((*assumptions, *facts)):
            return []
        return entailment(self.form, [*assumptions, *facts], goal, propositional=True)

    def _by_algebra(self, assumptions: Assumptions, goal: Formula) -> list[str] | None:
        if is_identity(self.form, goal):
            self.identities.append(goal)
            return []
        fixed = All(*assumptions).indices
        facts = [self._stated(fact, assumptions) for fact in self.proof.facts]
        facts = [Every([i for i in fact.indices if i not in fixed], fact) for fact in facts]
        every = _parts(assumptions, self.proof.sealed)
        # Hypotheses about other variables slow z3 down and seldom help, so they come second.
        mentioned = All(goal, *facts).variables
        for chosen in dict.fromkeys([tuple(p for p in every if p.variables <= mentioned), every]):
            if (scripts := entailment(self.form, [*chosen, *facts], goal)) is not None:
                return scripts
        return None

    def _stated(self, fact: Fact, assumptions: Assumptions) -> Formula:
        """A fact as one formula, without the premises that are settled already."""
        premises = self._open_premises(fact, assumptions, self._settled(assumptions))
        return Implies(All(*premises), fact.conclusion) if premises else fact.conclusion

    def _settled(self, given: Assumptions) -> _Settled:
        """Take the facts in order, and accept each whose premises stand among what is known."""
        if given not in self._chained:
            settled = self._chained[given] = _Settled(set(_parts(given)))
            for fact in self.proof.facts:
                if not self._open_premises(fact, given, settled):
                    settled.true.update(conjuncts(fact.conclusion))
                    for condition in conditions(fact.conclusion):
                        for guards, goal in _split(given, condition, ()):
                            settled.guarded.setdefault(goal, []).append(set(_parts(guards)))
        return self._chained[given]

    def _open_premises(self, fact: Fact, given: Assumptions, settled: _Settled) -> list[Formula]:
        trivial = (p for p in fact.premises if p.op is Operator.EQ and len(set(p.args)) == 1)
        known = settled.true.union(trivial)
        needed = [
            each
            for each in fact.needed
            if not all(self._evident(*part, settled) for part in _split(given, each, ()))
        ]
        return needed + [each for each in fact.premises if not known.issuperset(conjuncts(each))]

    def _evident(self, assumptions: Assumptions, goal: Formula, settled: _Settled) -> bool:
        """Whether a condition is settled, or follows from the hypotheses about its own unknowns."""
        parts, sealed = _parts(assumptions), self.proof.sealed
        known = settled.true.union(parts)
        if goal in known or any(guards <= known for guards in settled.guarded.get(goal, ())):
            return True
        own = unknowns(goal, sealed)
        about = tuple(each for each in parts if unknowns(each, sealed) <= own)
        scripts = self._alone(about, goal, frozenset(u for u in own if is_sealed(u, sealed)))
        if scripts is not None:
            self._require(scripts, goal)
        return scripts is not None


@cache
def unknowns(node: Node, sealed: frozenset[Node | str]) -> frozenset[Node]:
    """The variables and the sealed nodes that z3 would see in `node`."""
    if node.op is Operator.VARIABLE or is_sealed(node, sealed):
        return frozenset([node])
    parts = node.args[:1] if node.op is Operator.NAMED else node.args
    return frozenset().union(*(unknowns(part, sealed) for part in parts)) - set(node.bound)


def entailment(
    form: NormalForm, assumptions: Sequence[Formula], goal: Formula, propositional: bool = False
) -> list[str] | None:
    """Unsatisfiable scripts that together show that the assumptions imply the goal."""
    indices = () if propositional else All(*assumptions, goal).indices
    scripts = []
    for places in product(*(form.positions(index.dim, 0) for index in indices)):
        grounding = Grounding(form, propositional)
        states = [grounding.new_state() if isinstance(at, int) else at for at in places]
        scope = dict(zip(indices, states, strict=True))
        denial = smtlib.negated(grounding.text(goal, scope, False))
        if denial != smtlib.FALSE:
            asserted = [grounding.text(each, scope, True) for each in assumptions]
            script = refutation(grounding.problem([*asserted, denial]))
            if script is None:
                return None
            scripts.append(script)
    return scripts


def _split(
    assumptions: Assumptions, goal: Formula, sealed: Sealed
) -> Iterator[tuple[Assumptions, Formula]]:
    """Smaller goals that together give `goal`."""
    for part in conjuncts(goal, sealed):
        inner = part.formulas
        if is_sealed(part, sealed):
            yield assumptions, part
        elif part.op is Operator.IMPLIES:
            yield from _split((*assumptions, inner[0]), inner[1], sealed)
        elif part.op is Operator.IFF:
            yield from _split(assumptions, Implies(*inner) & Implies(*inner[::-1]), sealed)
        elif part.op in _UNIVERSAL and names(All(*assumptions)).isdisjoint(part.bound):
            yield from _split(assumptions, inner[0], sealed)
        else:
            yield assumptions, part


@lru_cache(maxsize=1024)
def _parts(formulas: Assumptions, sealed: frozenset[Node | str] = frozenset()) -> Assumptions:
    return tuple(dict.fromkeys(conjuncts(All(*formulas), sealed)))
