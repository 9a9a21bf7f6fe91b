"""One file of Coq: its own copy of the notation, the lemmas that are used, and a theorem."""

import re
import time
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence

from verify.evidence.coq.printer import (
    NoCertificate,
    Notation,
    Parameter,
    Printer,
    modules_of,
)
from verify.evidence.coq.statements import Statement
from verify.language.terms import Node

WORD = re.compile(r"[^\W\d][\w']*")
_STATE = re.compile(r"ι(\d+)")
_SECONDS = 600
SEARCH_SECONDS = 300
"""Of the processor, for one claim."""


class Script:
    """Collects lemmas for a proof of `statement`, which may mention the `others` too.

    It shares no notation with other files, so a change to one claim leaves the rest as they are.
    """

    def __init__(self, statement: Statement, others: Iterable[Node] = ()) -> None:
        roots = [statement.whole, *others]
        self.statement = statement
        # No lemma of Coq's or of the library's ends so, and thus no variable can hide one.
        self.printer = Printer(Notation(roots, mark="__"))
        self.imports = dict.fromkeys(sorted({"Sums"}.union(*map(modules_of, roots))))
        self.loads: dict[str, None] = {}
        self._deadline = time.process_time() + SEARCH_SECONDS
        self._lemmas: dict[str, str] = {}
        self._shorthands: dict[Hashable, tuple[str, str]] = {}

    def tick(self) -> None:
        if time.process_time() > self._deadline:
            raise NoCertificate(f"the search found no proof in {SEARCH_SECONDS} s")

    def lemma(self, names: Iterable[Parameter], rest: str, proof: str) -> str:
        """A proof of ``Lemma _ names rest``, applied to `names`."""
        self.tick()
        names = list(names)
        text = f"{self.printer.binders(names)}{rest}.\nProof. {proof} Qed."
        name = self._lemmas.setdefault(text, f"e{len(self._lemmas)}_")
        return " ".join([name, *map(self.printer.name, names)])

    def define(self, key: Hashable, names: Sequence[Parameter], rest: Callable[[], str]) -> str:
        """A short name for a term that is written often, applied to `names`."""
        if key not in self._shorthands:
            name = f"x{len(self._shorthands)}_"
            text = f"Definition {name}{self.printer.binders(names)}{rest()}."
            self._shorthands[key] = name, text
        return " ".join([self._shorthands[key][0], *map(self.printer.name, names)])

    def step(
        self,
        statement: str,
        proof: str,
        given: Mapping[str, str] | None = None,
        bound: Collection[str] = (),
    ) -> str:
        """A proof of `statement` from the hypotheses `given`, as a lemma about all the variables
        and states in it, apart from those `bound`. Lemmas that differ in their states are one."""
        hypotheses = "".join(f" ({name} : {text})" for name, text in (given or {}).items())
        text = f"{hypotheses} : {statement}\0{proof}"
        states = [f"ι{k}" for k in sorted(set(map(int, _STATE.findall(text))))]
        rank = {old[1:]: f"ι{k}" for k, old in enumerate(states)}
        free = [each for each in states if each not in bound]
        names = self.printer.variables(set(WORD.findall(text)).difference(bound))
        head = "".join(f" ({rank[each[1:]]} : plain)" for each in free)
        rest, steps = _STATE.sub(lambda found: rank[found[1]], text).split("\0")
        return f"({' '.join([self.lemma(names, head + rest, steps), *free, *(given or ())])})"

    def text(self, proof: str) -> str:
        """The file, whose theorem `holds` takes the context."""
        written = self.statement.written(self.printer)
        parts = [f"Theorem holds :\n  {written}.\nProof using All.\n{proof}\nQed."]
        lemmas = [(name, f"Lemma {name}{text}") for text, name in self._lemmas.items()]
        defined = [
            (name, f"{text}\nStrategy expand [{name}]. Hint Unfold {name} : notation.")
            for name, (_, text) in self.printer.notation.definitions.items()
        ]
        defined += [
            (name, f"{text} Strategy expand [{name}].") for name, text in self._shorthands.values()
        ]
        words = set(WORD.findall(parts[0]))
        for name, text in reversed([*defined, *lemmas]):
            if name in words:
                parts.append(text)
                words.update(WORD.findall(text))
        return "\n".join(
            [
                *([f"From AHMM Require {' '.join(self.loads)}."] if self.loads else []),
                f"From AHMM Require Import {' '.join(self.imports)}.",
                f"Set Default Timeout {_SECONDS}.",
                "Section Claim.",
                f"Context {' '.join(f'{{{each}}}' for each in self.statement.context)}.",
                *reversed(parts),
                "End Claim.\n",
            ]
        )
