"""`Certificate.v`, which has Coq confirm that the proofs prove the statements of `Statements.v`,
and list all that they rest on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from verify.evidence.coq.statements import Statement

_STANDARD = {
    "ClassicalDedekindReals.sig_forall_dec": "Coq.Reals",
    "ClassicalDedekindReals.sig_not_dec": "Coq.Reals",
    "ClassicalEpsilon.constructive_indefinite_description": "Coq.Logic",
    "Classical_Prop.classic": "Coq.Logic",
    "FunctionalExtensionality.functional_extensionality_dep": "Coq.Logic",
}
STANDARD_AXIOMS = frozenset(_STANDARD)
"""Those of the standard library's real numbers, classical logic and choice."""


class Link(NamedTuple):
    """`module` proves `statement`, or `denies` it."""

    module: str
    statement: Statement
    denies: bool = False

    @property
    def theorem(self) -> str:
        name = self.statement.name
        return (
            f"Theorem {name} : {'~ ' * self.denies}AHMM.Claims.{name}. "
            f"Proof. exact_no_check (@{self.module}.holds). Qed."
        )


def certificate_file(links: Sequence[Link], claims: str) -> str:
    """Nothing is imported and statements have their full names, so no proof can change what a name
    or a notation here means."""
    # No line of a comment starts at the margin, so no title is taken for a definition.
    defined = re.findall(r"^Definition ([\w']+)", claims, re.MULTILINE)
    return "\n".join(
        [
            f"From AHMM Require {' '.join(['Claims', *(each.module for each in links)])}.",
            "(* No proof has given an axiom of its own the name of a standard one. *)",
            *(
                f"Goal True. constr_eq @{name} @{root}.{name}. Abort."
                for name, root in _STANDARD.items()
            ),
            "(* The order in which Coq unfolds definitions affects only its speed. *)",
            *(f"Strategy expand [AHMM.Claims.{name}]." for name in defined),
            "Set Default Timeout 600.",
            *(each.theorem for each in links),
            "Definition All_of_them :=",
            *(f"  let _ := {each.statement.name} in" for each in links),
            "  tt.",
            'Redirect "assumptions" Print Assumptions All_of_them.\n',
        ]
    )


def axioms(printed: str) -> list[str]:
    """All that `Print Assumptions` names, whatever it says about each."""
    entries = re.findall(
        r"^\S+", printed.replace("Closed under the global context", ""), re.MULTILINE
    )
    return sorted(set(entries) - {"Axioms:"})
