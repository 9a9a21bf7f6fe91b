"""The notation of `Statements.v`, under names that a reader of the paper knows.

A name is spelled from a definition's own LaTeX. Where the paper uses one symbol for two things, the
later one is also named after the place that first uses it. So no unrelated claim can move a name.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping

from verify.evidence.coq.names import identifier, is_free, spelled
from verify.evidence.coq.printer import Notation, Printer
from verify.language.operators import Dim, Operator, Shape
from verify.language.terms import Node

_MERGED_SQUARE = Dim.MERGED, Dim.MERGED
SPELLINGS: Mapping[str, str | Mapping[Shape, str]] = {
    "n": "number_of_states",
    r"P(#1 \mid #2)": "P",
    r"\mathbf{1}_{n-1}": "merged_ones",
    r"#1 \text{ is stochastic}": {
        (Dim.STATES, Dim.ONE): "is_distribution",
        (Dim.MERGED, Dim.ONE): "is_merged_distribution",
        _MERGED_SQUARE: "is_merged_stochastic",
    },
    r"\left\| #1 \right\|^2": {_MERGED_SQUARE: "matrix_norm_squared"},
    r"\langle #1, #2 \rangle": {_MERGED_SQUARE: "matrix_inner"},
    r"\min\left(#1\right)": "min_entry",
    r"\mathbb{E}[f_{\theta_#1}(Y_0) f_{\theta_#2}(Y_#3)]": "pair_moment_at_lag_#3",
    r"\mathbb{E}[f_{\theta_#1}(Y_0) f_{\theta_#2}(Y_1) f_{\theta_#3}(Y_2)]": "triple_moment",
    r"\text{such } \Pi, \tau_{n-1}, \tau_n \text{ exist}": "such_Pi_and_tau_exist",
    r"A_{n-1:n, n-1:n} \propto I": "aliased_block_is_scalar",
    r"(A_H(#2, #3))_{#1, n-1:n} \in [0, 1]": "A_H_row_in_0_1",
    r"(A_H(#2, #3))_{n-1:n, #1} \ge 0": "A_H_column_nonnegative",
    r"(A_H(#1, #2))_{n-1:n, n-1:n} \ge 0": "A_H_block_nonnegative",
    r"\|(#1, #2) - (1, 0)\|_\infty \le \rho": "within_rho_of_1_0",
    r"\Gamma_H = \{(1, 0)\}": "Gamma_H_is_a_point",
    r"#1 \cong #2": "equal_up_to_swap",
    r"\hat u_1^{\mathsf{T}} u \ge 0": "signed_towards_u",
    r"\left\| (#1, #2) - (\gamma, \beta) \right\|^2": "distance_squared",
    "x(#1)": "x_along_path",
    "y(#1)": "y_along_path",
}
"""Where the LaTeX spells no good name. Some go by the shape of the first argument."""


class Glossary(Notation):
    """`section` and `statement` say where it is being used."""

    def __init__(self, roots: Iterable[Node], taken: Iterable[str]) -> None:
        super().__init__(roots, taken)
        self.section = self.statement = ""
        self._names: dict[Node, str] = {}
        self._sections: dict[str, str] = {}

    def printer(self, node: Node, outer: Iterable[str] = ()) -> Printer:
        """A variable keeps its own name, unless `node` uses a definition of that name."""
        return Printer(self, avoided={self._name(each) for each in self._used(node, set())})

    def _used(self, node: Node, seen: set[Node]) -> Iterator[Node]:
        if node not in seen:
            seen.add(node)
            inner: Iterable[Node] = node.args
            if node.op is Operator.NAMED:
                pattern, values = self._patterns.find(node)
                inner = values.values()
                yield pattern
            for each in inner:
                yield from self._used(each, seen)

    def _name(self, pattern: Node, *local: Container[str]) -> str:
        if pattern not in self._names:
            before, cases, _ = _spelling(pattern).partition("_begin_cases")
            elsewhere = self._sections.setdefault(before, self.section) != self.section
            hints = [before, *[f"{before}_in_{self.section}"] * elsewhere] * (not cases)
            last = f"{before}{'_cases' * bool(cases)}_of_{self.statement}"
            hint = next((each for each in hints if is_free(each, self.taken)), last)
            self._names[pattern] = identifier(hint, self.taken)
            self.taken.add(self._names[pattern])
        return self._names[pattern]


def _spelling(pattern: Node) -> str:
    def number(found: re.Match[str]) -> str:
        shown = pattern.args[int(found[1]) :][:1]
        return "".join(str(each.number) for each in shown if each.op is Operator.NUMBER)

    chosen = SPELLINGS.get(pattern.name, "")
    if not isinstance(chosen, str):
        chosen = "".join(chosen.get(each.shape, "") for each in pattern.args[1:2])
    return re.sub(r"#(\d)", number, chosen) or spelled(pattern.name)
