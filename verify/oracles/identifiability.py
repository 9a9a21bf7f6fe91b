"""Whether (1, 0) is the only point of Γ_H, asked of z3 straight from definition (10)."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import z3
from flint import fmpz_mpoly, fmpz_mpoly_ctx

from verify.oracles.exact import transition_matrix

RLIMIT = 1_000_000
_RING = fmpz_mpoly_ctx.get(("x", "y"), "lex")
_IRRATIONAL_TRIES = 8


class UndecidedError(RuntimeError):
    """z3 reached its resource limit, so there is no answer either way."""


def identifiable(chain: Any, rlimit: int = RLIMIT) -> bool:
    """Whether Γ_H = {(1, 0)}, for a model or its matrix A, with the aliased states last.

    That is identifiability if the model is minimal, which this does not check.
    """
    return identifiable_each([chain], rlimit)[0]


def identifiable_each(chains: Iterable[Any], rlimit: int = RLIMIT) -> list[bool]:
    """`identifiable` for many models. Making a z3 context costs more than a query, so they share.

    The context is fresh for each call, which makes the limit reproducible.
    """
    tactic = _tactic()
    return [not _satisfiable(_solver(chain, tactic, rlimit)) for chain in chains]


def other_point(chain: Any, rlimit: int = RLIMIT) -> tuple[Fraction, Fraction] | None:
    """A rational point of Γ_H other than (1, 0), or None if (1, 0) is its only point."""
    solver = _solver(chain, _tactic(), rlimit)
    if not _satisfiable(solver):
        return None
    variables = z3.Reals("x y", solver.ctx)
    for _ in range(_IRRATIONAL_TRIES):
        x, y = point = [solver.model().eval(v, model_completion=True) for v in variables]
        if all(map(z3.is_rational_value, point)):
            return x.as_fraction(), y.as_fraction()
        for variable, value in zip(variables, point, strict=True):
            if not z3.is_rational_value(value):
                solver.add(variable != value)
        if not _satisfiable(solver):
            break
    raise UndecidedError("Γ_H has another point, but z3 found no rational one")


def _satisfiable(solver: z3.Solver) -> bool:
    answer = solver.check()
    if answer == z3.unknown:
        raise UndecidedError(f"z3 did not decide definition (10): {solver.reason_unknown()}")
    return bool(answer == z3.sat)


def _tactic() -> z3.Tactic:
    return z3.Tactic("qfnra-nlsat", z3.Context())


def _solver(chain: Any, tactic: z3.Tactic, rlimit: int) -> z3.Solver:
    """Satisfiable iff Γ_H has a second point."""
    entries = dict.fromkeys(map(_term, _scaled_entries(chain)))
    solver = tactic.solver()
    solver.set(rlimit=rlimit)
    # One string costs far less than building the terms through z3's Python operators.
    solver.from_string(
        "(declare-const x Real) (declare-const y Real)"
        "(assert (> x y)) (assert (not (and (= x 1) (= y 0))))"
        + "".join(f"(assert (>= {entry} 0))" for entry in entries)
    )
    return solver


def _scaled_entries(chain: Any) -> list[fmpz_mpoly]:
    """The entries of S⁻¹AS as polynomials, each up to a factor that is positive where x > y.

    The aliased block of S⁻¹ is the adjugate of that of S, over the determinant x − y.
    """
    x, y = _RING.gens()
    numerators, _ = transition_matrix(chain).numer_denom()
    *rows, upper, lower = (
        [*map(_RING.constant, row), x * a + (1 - x) * b, y * a + (1 - y) * b]
        for *row, a, b in numerators.tolist()
    )
    rows.append([(1 - y) * a - y * b for a, b in zip(upper, lower, strict=True)])
    rows.append([(x - 1) * a + x * b for a, b in zip(upper, lower, strict=True)])
    entries = (entry for row in rows for entry in row)
    return [e for e in entries if not (e.is_constant() and e.leading_coefficient() >= 0)]


def _term(polynomial: fmpz_mpoly) -> str:
    monomials = (
        f"(* 1 {c if c > 0 else f'(- {-c})'}{' x' * int(i)}{' y' * int(j)})"
        for (i, j), c in polynomial.terms()
    )
    return f"(+ 0 {' '.join(monomials)})"
