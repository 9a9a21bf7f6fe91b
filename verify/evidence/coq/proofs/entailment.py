"""That some hypotheses imply a goal, as a lemma for each place of their free indices."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from verify.evidence.coq.printer import kind
from verify.evidence.coq.proofs.comparisons import Cores
from verify.evidence.coq.proofs.conflict import Conflict
from verify.evidence.coq.proofs.grounding import Grounding, Tie
from verify.evidence.coq.proofs.knowledge import Known
from verify.evidence.coq.proofs.lowering import Lowering
from verify.evidence.coq.proofs.polynomials import (
    Atoms,
    TooLarge,
    Where,
    positions,
    scope_of,
    spell,
)
from verify.evidence.coq.proofs.propositions import negation
from verify.evidence.coq.proofs.script import WORD, Script
from verify.language.builders import All
from verify.language.substitution import Sealed
from verify.language.terms import Formula, Node

_PATTERNS = ("", "{}", "[{} |]", "[[{} |] |]")


class Entailments:
    def __init__(self, script: Script) -> None:
        self.script, self.printer, self._atoms = script, script.printer, Atoms(script)
        self._cores = Cores(script.tick)
        self._lowerings: dict[frozenset[Node | str], Lowering] = {}
        self._lemmas: dict[object, tuple[str, list[int]] | None] = {}

    def tactic(
        self, given: Sequence[Known], goal: Formula, sealed: Sealed, propositional: bool = False
    ) -> str | None:
        """It expects the free variables and indices in its context."""
        formulas = tuple(each.formula for each in given)
        indices = () if propositional else All(*formulas, goal).indices
        cases = []
        for places in product(*(positions(each.dim, k) for k, each in enumerate(indices))):
            key = formulas, goal, frozenset(sealed), propositional, places
            if key not in self._lemmas:
                where = dict(zip(indices, places, strict=True))
                self._lemmas[key] = None
                with suppress(TooLarge):
                    self._lemmas[key] = self._lemma(formulas, goal, where, key[2], propositional)
            if (found := self._lemmas[key]) is None:
                return None
            cases.append(found)
        used = sorted({k for _, some in cases for k in some})
        steps = [f"pose proof {given[k].proof} as U{k}_" for k in used]
        steps += [
            f"rename {name} into {spell(k)}"
            if each.dim == 1
            else f"destruct {name} as {_PATTERNS[each.dim].format(spell(k))}"
            for k, each in enumerate(indices)
            for name in [self.printer.name(each)]
        ]
        branches = (
            "".join(f"generalize U{k}_; " for k in reversed(some)) + f"exact_no_check {lemma}"
            for lemma, some in cases
        )
        return f"{'; '.join(steps) or 'idtac'}; [{' | '.join(branches)}]."

    def _lemma(
        self,
        given: Sequence[Formula],
        goal: Formula,
        where: Where,
        sealed: frozenset[Node | str],
        propositional: bool,
    ) -> tuple[str, list[int]] | None:
        """A proof that some of `given` imply the goal, and their places."""
        if sealed not in self._lowerings:
            self._lowerings[sealed] = Lowering(self._atoms, sealed)
        states = [at for at in where.values() if isinstance(at, int)]
        grounding = Grounding(self._lowerings[sealed], states, propositional)
        denial = negation(grounding.formula(goal, where, False))
        grounding.ties.append(Tie(denial, lambda: "NG_", None))
        for k, each in enumerate(given):
            grounding.ties.append(
                Tie(grounding.formula(each, where, True), partial(str, f"U{k}_"), None)
            )
        grounding.close()
        if (proof := Conflict(grounding, self._cores).proof()) is None:
            return None
        words, bound = set(WORD.findall(proof)), list[str]()
        for names, tactic in reversed(grounding.exceptions):
            if not words.isdisjoint(names):
                proof, bound = f"{tactic}\n{proof}", [*bound, names[0]]
                words.update(WORD.findall(tactic))
        used = [k for k in range(len(given)) if f"U{k}_" in words]
        parts = [*(given[k] for k in used), goal]
        statement = " -> ".join(self.printer(each, scope_of(where)) for each in parts)
        # In a propositional problem the indices keep their names.
        indices = All(*given, goal).indices if propositional else ()
        named = {self.printer.name(each): kind(each) for each in indices}
        names_ = "".join(f"intro U{k}_; " for k in used)
        proof = f"{names_}apply NNPP; intro NG_.\n{proof}"
        return self.script.step(statement, proof, named, bound), used
