"""The search against the kernel: what the kernel proves, Coq accepts a proof of.

For a longer run: python -m tests.verify.evidence.coq.test_search FIRST_SEED LAST_SEED
"""

import sys
import tempfile
from pathlib import Path

import pytest

from tests.verify.evidence.coq.compiling import complaint
from tests.verify.kernel.random_statements import Maker, x, y, z
from tests.verify.kernel.test_fuzz import problem
from tests.verify.kernel.test_prover import TRUE
from verify.evidence.coq.printer import NoCertificate
from verify.evidence.coq.proofs.goals import proof_file
from verify.evidence.coq.statements import Statement
from verify.kernel.prover import derive
from verify.kernel.theorem import Unproved
from verify.language.operators import ShapeError
from verify.language.sequent import Sequent
from verify.proving import Dim, Eq, prove, total, variable


def proof_of(sequent, plan):
    return proof_file(Statement("claim", "", sequent), plan, {})


def proved(seeds):
    """The random claims that the kernel proves for every n."""
    for seed in seeds:
        maker = Maker(seed)
        sequent, plan, _ = maker.well_shaped(lambda maker=maker: problem(maker))
        try:
            if not plan.sizes and derive(sequent, plan):
                yield seed, sequent, plan
        except (Unproved, ShapeError):
            continue


def test_coq_accepts_the_proofs_of_random_claims(built):
    files = {f"seed_{seed}": proof_of(sequent, plan) for seed, sequent, plan in proved(range(100))}
    assert len(files) >= 8
    assert complaint(built, files) is None


def test_coq_accepts_the_proofs_of_the_kernels_own_examples(built):
    sequents = (Sequent(tuple(given), statement) for given, statement in TRUE.values())
    files = {f"example_{k}": proof_of(each, prove()) for k, each in enumerate(sequents)}
    assert complaint(built, files) is None


def test_no_variable_hides_a_lemma(built):
    a, b = variable("NNPP"), variable("sum_ext", rows=Dim.STATES)
    sequent = Sequent((), Eq(total(z, b[z] + a), total(z, b[z]) + total(z, a)))
    assert complaint(built, {"hiding": proof_of(sequent, prove())}) is None


@pytest.mark.parametrize("statement", [x * y >= 0, Eq(x / x, 1)])
def test_what_is_false_or_has_no_value_gets_no_proof(statement):
    with pytest.raises(NoCertificate, match="did not establish"):
        proof_of(Sequent((), statement), prove())


if __name__ == "__main__":
    found, missed = {}, 0
    for seed, sequent, plan in proved(range(*map(int, sys.argv[1:3]))):
        try:
            found[f"seed_{seed}"] = proof_of(sequent, plan)
        except NoCertificate as obstacle:
            missed += 1
            print(f"seed {seed}: {obstacle}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        print(
            f"{len(found)} found, {missed} missed; {complaint(Path(folder), found) or 'accepted'}"
        )
