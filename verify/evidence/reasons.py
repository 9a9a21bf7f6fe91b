"""Why certain mutants survive, where neither an example nor the kernel can say.

These arguments are model-written and are not machine-checked. Each is tied to one claim and to the
LaTeX of one changed part or dropped hypothesis, and is used only after every attempt to refute or
prove that mutant has failed.
"""

_A2, _EQ_13 = r"\text{(A2)}", r"\forall c \in [n-1]:\; \text{(13), corrected}"
_TIED = (
    "No example can break this hypothesis alone, because 𝒢 is computed from the drawn model, and "
    "(13) ties A, π and K̄ to it."
)
_NEEDS_13 = f"Without (13), 𝒢 is arbitrary and the statement is false. {_TIED}"
_NEEDS_WEIGHTS = f"The proof takes π > 0 from (A2), for the moments (14) and (15). {_TIED}"

REASONS: dict[tuple[str, str], str] = {
    ("moment-relations", _A2): _NEEDS_WEIGHTS,
    ("moment-relations", _EQ_13): _NEEDS_13,
    ("eq-32", r"\left\| {\hat R^{(2)}} \right\|^2 = 1"): (
        "It differs from the claim only where ‖R̂⁽²⁾‖ is exactly 1, and no example is."
    ),
    ("h-smooth", r"h({\gamma'}, {\beta'}) - h({\gamma}, {\beta}) < d"): (
        "It is false only where h rises by exactly d and no entry moves further, as with d = 0 at "
        "the true point. No example has that tie."
    ),
    ("figure-3", r"\hat M^{(2)} + (\hat M^{(1)})^{2}"): (
        "The change is in the event that aliasing is missed. It makes σ̂₁ far larger than the "
        "threshold, so that event stays rare."
    ),
    ("figure-3", r"{\pi}_{n-1}"): (
        "The change is in the event that aliasing is missed. Wrong weights leave a residual too, "
        "so that event stays rare."
    ),
    (
        "figure-3",
        r"\Pr_{\bar H,\, T = {1000}}\left({\hat\sigma_1 \ge h_T}\right) \le {\frac{51}{50}}",
    ): ("Every probability is at most 51/50."),
    ("figure-3", r"h_T = {2} T^{{-\frac{1}{3}}}"): (
        "The statement is false for other thresholds, such as 0, but its trial simulates this one "
        "only."
    ),
    ("eq-39", "{[i = n-1]}"): (
        "C_β multiplies δout here. If H is not minimal, then either δout = 0 or, in case (ii), the "
        "factor c_βᵀ T_θ(y) π⁰ is 0. So the product is 0 whatever C_β is."
    ),
    ("b-kernel-delta-out", "A_{i,n-1}"): (
        "Under these hypotheses δout = 0, as b-case-i goes on to show, so the two entries are equal."
    ),
    ("c1-entries", r"H \text{ is minimal}"): (
        "It is true without minimality, since an ergodic chain enters n̄ from some other state. "
        "The kernel does not know what ergodic means."
    ),
    ("c1-corner", r"(A_H({\tau^{\min}_{n-1}}, {\tau^{\min}_n}))_{n,j}"): (
        "It turns each share α into 1 − α, and these span [0, 1] too."
    ),
    ("eq-58", r"\alpha_{n-1} \le \alpha_{n}"): (
        "If α_{n−1} = α_n, the two poles are the two roots, so the chain of inequalities holds."
    ),
    ("c1-gamma-3-in-gamma-2", r"\tau_{n-1} > \tau^+"): (
        "It differs from the claim only at the point (τ⁺, τ⁺). That lies in Γ1 only if "
        "α^min = α^max = τ⁺, and no example has this tie."
    ),
    ("c1-path-curved", r"f({1}) \le 0 \;\vee\; 0 \le g({1})"): (
        "A itself is feasible, so (1, 0) lies between f and g. Both parts are true, and it does "
        "not matter how they are joined."
    ),
    ("eq-24", r"{\bar K}_{c,n-1}"): (
        "The two entries differ only if K̄ is not symmetric. Every kernel is, and no example can "
        "alter K̄, because 𝒢 is computed from the drawn model and (15) ties K̄ to it."
    ),
    ("lemma-3", _A2): _NEEDS_WEIGHTS,
    ("theorem-4", r"\epsilon \ge 0"): "At ε = 0 the bound is 2, and no probability exceeds it.",
    (
        "theorem-4",
        r"\forall T:\; \Pr\left(\left| {F} - \mathbb{E} {F} \right| > {\epsilon \, T}\right) \le 2 "
        r"\, \exp\left({-\frac{T \, (1 - \psi)^{2} \, {\epsilon}^{2}}{2 \, l^{2} \, G^{2}}}\right)",
    ): (
        "It is false for a negative ε, where the probability is 1. But the probability is computed "
        "only at the radii of the trial, which are positive."
    ),
    ("d2-stationary-terms", _A2): f"The statement includes Aπ = π, so it is false without. {_TIED}",
    ("d2-stationary-terms", _EQ_13): _NEEDS_13,
    ("d2-lipschitz", r"\hat{\mathcal{G}}^{({n-1})}"): "It is the case c = n−1 of the claim.",
    ("d2-lipschitz", "T - 4"): (
        "For T ≥ 4 it is a smaller multiple of the same average, so the same constant serves."
    ),
}
