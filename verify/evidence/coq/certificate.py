"""`Certificate.v`, which has Coq confirm that the proofs prove the statements of `Statements.v`,
and list all that they rest on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from verify.evidence.coq.statements import Statement

STANDARD_AXIOMS = frozenset(
    [
        "ClassicalDedekindReals.sig_forall_dec",
        "ClassicalDedekindReals.sig_not_dec",
        "ClassicalEpsilon.constructive_indefinite_description",
        "Classical_Prop.classic",
        "FunctionalExtensionality.functional_extensionality_dep",
    ]
)
"""Those of the standard library's real numbers, classical logic and choice."""


class Link(NamedTuple):
    """`module` proves `statement` from the named hypotheses that it `assumes`, or `denies` it."""

    module: str
    statement: Statement
    assumes: tuple[str, ...] = ()
    denies: bool = False

    @property
    def theorem(self) -> str:
        name = self.statement.name
        if self.denies:
            return (
                f"Theorem {name} : ~ Claims.{name}. Proof. exact_no_check {self.module}.holds. Qed."
            )
        context = [each.split()[0] for each in self.statement.context]
        given = [f"{each}_" for each in self.assumes]
        proposition = " -> ".join(
            [*(f"Sampling.{each}" for each in self.assumes), f"Claims.{name}"]
        )
        return (
            f"Theorem {name} : {proposition}. Proof. intros {' '.join([*given, *context])}. "
            f"exact_no_check (@{self.module}.holds {' '.join([*context, *given])}). Qed."
        )


def certificate_file(links: Sequence[Link], claims: str) -> str:
    """Nothing is imported, so no proof can change what a name or a notation here means."""
    # No line of a comment starts at the margin, so no title is taken for a definition.
    defined = re.findall(r"^Definition ([\w']+)", claims, re.MULTILINE)
    return "\n".join(
        [
            f"From AHMM Require {' '.join(['Claims', *(each.module for each in links)])}.",
            "(* The order in which Coq unfolds definitions affects only its speed. *)",
            *(f"Strategy expand [Claims.{name}]." for name in defined),
            "Set Default Timeout 600.",
            *(each.theorem for each in links),
            "Definition all_of_them :=",
            *(f"  let _ := {each.statement.name} in" for each in links),
            "  tt.",
            'Redirect "assumptions" Print Assumptions all_of_them.\n',
        ]
    )


def axioms(printed: str) -> list[str]:
    """All that `Print Assumptions` names, whatever it says about each."""
    entries = re.findall(
        r"^\S+", printed.replace("Closed under the global context", ""), re.MULTILINE
    )
    return sorted(set(entries) - {"Axioms:"})
