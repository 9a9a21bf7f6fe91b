"""The kernel for every n, beside plain SymPy for one n."""

import time

import sympy

from benchmarks.harness import heading, peak_memory, row
from verify.claims.appendix_d.lemma_3 import eq_23
from verify.claims.appendix_d1 import delta_in_as_product, kappa_as_product
from verify.kernel import atoms, solver
from verify.proving.checks import Settings
from verify.proving.vacuity import derive_with_model

STEPS = (delta_in_as_product, kappa_as_product, eq_23)


def simplify_23(n: int) -> None:
    """(23) for one n, with M⁽ᵗ⁾ = BAᵗC_β taken for granted and κ free of α."""
    A = sympy.Matrix(n, n, lambda i, j: sympy.Symbol(f"a{i}{j}"))
    beta = sympy.Symbol("beta")
    B = sympy.diag(sympy.eye(n - 2), sympy.Matrix([[1, 1]]))
    C = sympy.diag(sympy.eye(n - 2), sympy.Matrix([beta, 1 - beta]))
    M1, M2, M3 = (B * A**t * C for t in (1, 2, 3))
    kappa = (1 - beta) * (A[-2, -2] - A[-2, -1]) - beta * (A[-1, -2] - A[-1, -1])
    difference = M3 - M2 * M1 - M1 * M2 + M1**3 - kappa * (M2 - M1**2)
    if sympy.simplify(difference) != sympy.zeros(n - 1):
        raise ArithmeticError("simplify did not reach zero")


def prove_23() -> None:
    """(23) and the two claims that it uses, with nothing remembered from an earlier proof."""
    sympy.core.cache.clear_cache()
    atoms.polynomial.cache_clear()
    solver._answer.cache_clear()
    for claim in STEPS:
        if claim.proof:
            derive_with_model(claim.corrected, claim.proof, claim.trials[0].cases(Settings()))


def main() -> None:
    heading("Proving")
    prove_23()
    start = time.perf_counter()
    prove_23()
    middle = time.perf_counter()
    simplify_23(6)
    theirs = time.perf_counter() - middle
    row(
        "proving (23) for every n", middle - start, peak_memory(prove_23), "simplify, n = 6", theirs
    )


if __name__ == "__main__":
    main()
