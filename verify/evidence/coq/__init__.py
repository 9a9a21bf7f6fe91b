"""Coq re-checks each claim: its statement is printed from the tree, and its proof searched for.

library/                  the trusted definitions, and the hand-written proofs
printer, meanings/        a tree as a proposition; with `notation`, `names`, `conditions`
statements                `Statements.v`; with `glossary`, `layout`, `hypotheses`
proofs/, rules/           the search along a claim's plan, and each classical result in it
examples/                 the negation of a printed claim, and a model of a result's hypotheses
certificate               joins each proof to its statement, and lists the axioms
tasks, project, compiler  what to prove, the folder, and `coqc`; `certifying` runs them
"""
