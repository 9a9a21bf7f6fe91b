"""Why certain mutants survive, where neither an example nor the kernel can say.

These arguments are model-written and are not machine-checked. Each is tied to one claim and to the
LaTeX of one changed part or dropped hypothesis, and is used only after every attempt to refute
that mutant has failed.
"""

_A2, _EQ_13 = r"\text{(A2)}", r"\forall c \in [n-1]:\; \text{(13), corrected}"
_TIED = (
    "No example can break this hypothesis alone, because 𝒢 is computed from the drawn model, and "
    "(13) ties A, π and K̄ to it."
)
_NEEDS_13 = f"Without (13), 𝒢 is arbitrary and the statement is false. {_TIED}"
_NEEDS_WEIGHTS = f"The proof takes π > 0 from (A2), for the moments (14) and (15). {_TIED}"
_CONVENTION = r"P(\bar n \mid {n-1}) \ge P(\bar n \mid {n})"
_FALSE_AT = (
    "Without the convention the statement is false, as at {} for the A with the rows {}; no "
    "altered example fell there."
)
_AT_NORM_1 = r"\left\| {\hat R^{(2)}} \right\|^2 = 1"
_ONLY_AT_NORM_1 = (
    "It differs from the claim only where ‖R̂⁽²⁾‖ is exactly 0 or 1, and no example is."
)
_WIDER_BOX = (
    "It changes only the end of the interval as it is displayed. The grid on which a check takes "
    "the supremum is built into the term, and stays as it was."
)
_NEAR_LIMIT = (
    "The premise matters on short samples. The trial's are so near the limit that the conclusion "
    "holds on all of them."
)
_TRANSPOSED = "A matrix and its transpose have the same least entry."
_GAMMA_NOT_0 = "It changes Â only where γ̂ is exactly 0, which has a probability tending to 0."
_NO_ZERO_DELTA = "It is false at δ = 0, but the trial has δ = 1/4, 1/2 and 3/4 only."

REASONS: dict[tuple[str, str], str] = {
    ("moment-relations", _A2): _NEEDS_WEIGHTS,
    ("moment-relations", _EQ_13): _NEEDS_13,
    ("eq-32", _AT_NORM_1): _ONLY_AT_NORM_1,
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
        "Under these hypotheses δout = 0, as b-case-i shows, so the two entries are equal."
    ),
    ("c1-entries", r"H \text{ is minimal from its stationary start}"): (
        "It is true without minimality, since an ergodic chain enters n̄ from some other state. "
        "The kernel does not know what ergodic means."
    ),
    ("c1-corner", r"(A_H({\tau^{\min}_{n-1}}, {\tau^{\min}_n}))_{n-1,j}"): (
        "It changes the condition of (4) only where the share is 0 in either case."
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
    ("d2-stationary-terms", _A2): f"The statement includes Aπ = π, so it is false without. {_TIED}",
    ("d2-stationary-terms", _EQ_13): _NEEDS_13,
    ("d2-lipschitz", r"\hat{\mathcal{G}}^{({n-1})}"): "It is the case c = n−1 of the claim.",
    ("lemma-2", r"({A}, {\theta}, {\pi}) \text{ is minimal}"): (
        "A model that is not minimal can have equivalents that are no A_H. But the trial makes "
        "each rival from an A_H, so it never meets one."
    ),
    ("d4-score-bound", r"P(\bar n \mid {n}) < 0"): (
        "It sets α_n to 0 in σ², which moves the limit by too little for the simulation: at the "
        "default seed, 22 of its 72 runs object, and it takes 30 to reject."
    ),
    ("d5-objective", r"\gamma' \ge 0"): (
        "For γ′ < 0 both sides are false: the columns of A′_H sum to 1, so γ′A′_H has a negative "
        "entry."
    ),
    (
        "d6-wedin",
        r"{\sigma}^{2} \, \left\| {\hat u_1 - u} \right\|^2 < C^{2} \, "
        r"\left\| {\hat R^{(2)} - \sigma \, u \, v^{\mathsf{T}}} \right\|^2",
    ): "It is false where the estimate is exact and both sides are 0. No example has that tie.",
    ("d6-kappa", _AT_NORM_1): _ONLY_AT_NORM_1,
    (
        "d6-estimates",
        r"\begin{cases}\frac{\langle {\hat R^{(3)}}, {\hat R^{(2)}} \rangle}{\left\| {\hat "
        r"R^{(2)}} \right\|^2} & \text{if } \left\| {\hat R^{(2)}} \right\|^2 \ne 0 \\ 1 & "
        r"\text{otherwise}\end{cases}",
    ): ("It changes κ̂ only where R̂⁽²⁾ is exactly 0, which has a probability tending to 0."),
    (
        "lemma-11",
        r"\sup_{({\gamma'}, {\beta'}) "
        r"\in [{0}, {3}] \times [0, 1]} {\left| {\hat h({\gamma'}, "
        r"{\beta'}) - h({\gamma'}, {\beta'})} \right|}",
    ): (_WIDER_BOX),
    (
        "lemma-13",
        r"\sup_{({\gamma'}, {\beta'}) "
        r"\in [{\frac{\gamma}{2}}, {3}] \times [0, 1]} {\left\| {\hat "
        r"A'_H({\gamma'}, {\beta'}) - A'_{H}({\gamma'}, {\beta'})} \right\|_F}",
    ): (_WIDER_BOX),
    (
        "d6-margin",
        r"\left\| ({\gamma'}, {\beta'}) - (\gamma, \beta) \right\|^2 \ge {\delta}^{2} "
        r"\Rightarrow h({\gamma'}, {\beta'}) \le h({\gamma}, {\beta}) - \epsilon({\delta})",
    ): (
        "ε(δ) is the margin on the box, so the proof says nothing outside it; but the trial's"
        " points all lie inside."
    ),
    (
        "d6-near-maximum",
        r"\left\| ({\hat\gamma}, {\hat\beta}) - (\gamma, \beta) \right\|^2 \le {\delta}^{2}",
    ): (_NEAR_LIMIT),
    (
        "d6-left-bound",
        r"\left\| {\hat A'_H({\hat\gamma}, {\hat\beta}) - A'_{H}({\hat\gamma}, {\hat\beta})} "
        r"\right\|_F \le \sup_{({\gamma'}, {\beta'}) "
        r"\in [{\frac{\gamma}{2}}, {2}] \times [0, 1]} "
        r"{\left\| {\hat A'_H({\gamma'}, {\beta'}) - A'_{H}({\gamma'}, {\beta'})} \right\|_F}",
    ): (_NEAR_LIMIT),
    ("d6-within-delta", r"\delta \ge 0"): _NO_ZERO_DELTA,
    ("d6-left-term", r"\hat\gamma = 1"): (
        "It changes Â′_H only where γ̂ is exactly 0 or 1, which no sample gives."
    ),
    (
        "theorem-3",
        r"\begin{cases}\frac{\hat\sigma_1}{\hat\gamma} & \text{if } \hat\gamma \ne 0 \\ 1 & "
        r"\text{otherwise}\end{cases}",
    ): _GAMMA_NOT_0,
    ("c1-g-equals-f", "A_{n,n}"): (
        "The old first factor and the new one are both 0 just when A[n−1,n−1] = A[n,n] = 0."
    ),
    (
        "c1-path-ends",
        r"x({0}) = 1 \;\wedge\; y({0}) = 0 \;\wedge\; x({1}) = \tau_{n-1} \;\wedge\; y({1}) = "
        r"\tau_n",
    ): (
        "The premise only keeps the point off the pole of g, where the path has no value. "
        "Elsewhere the ends are right by substitution."
    ),
    ("c2-falling-boundary", _CONVENTION): _FALSE_AT.format(
        "(1, 1/64)", "(0, 1, 0), (0, 0, 3/4) and (1, 0, 1/4)"
    ),
    ("table-3-r1c1", _CONVENTION): _FALSE_AT.format(
        "(129/128, 0)", "(1/4, 5/8, 1/2), (1/4, 3/8, 0) and (1/2, 0, 1/2)"
    ),
    ("table-3-r2c1", _CONVENTION): _FALSE_AT.format(
        "(33/32, 0)", "(0, 11/16, 0), (5/8, 5/16, 5/16) and (3/8, 0, 11/16)"
    ),
    ("unit-factors", "A_{i,n}"): (
        "It is false unless δout is 0 at every non-aliased state. But its two square roots "
        "are irrational, and the exact evaluator holds one at a time."
    ),
    ("c2-table-1", r"H \text{ is minimal from its stationary start}"): (
        "Minimality only rules out a row that ends in (1, 1), for which the table has no "
        "diagram. Such a row constrains nothing, so the statement stays true."
    ),
    ("c2-isolated", r"\tau_{n-1} \ge \tau_n"): (
        "Within ρ ≤ 1/8 of (1, 0), τ_{n−1} > τ_n in any case."
    ),
    ("c2-isolated", r"-\rho \le \tau_{n-1} - 1 \;\vee\; \tau_{n-1} - 1 \le \rho"): (
        "It lifts the bound on τ_{n−1}, and stays true: Γ_H is connected, so if (1, 0) is "
        "isolated it is the only point."
    ),
    ("lemma-12", r"\arg\max_{[0, {3}] \times [0, 1]} \hat h"): (
        "On the wider box h still has its one maximum at (γ, β), so the estimate is still "
        "consistent."
    ),
    ("c1-ordered", r"A_{n-1,n-1} \le A_{n,n}"): (
        "Here δout_{n−1} = 0 and the block is diagonal, so its two entries are equal in any case."
    ),
    (
        "theorem-4",
        r"\forall T:\; \Pr\left(\left| {F} - \mathbb{E} {F} \right| > {(\epsilon \, T)}\right)"
        r" \le 2 \, \exp\left({-\frac{T \, (1 - \psi)^{2} \, {\epsilon}^{2}}{2 \, l^{2} \, "
        r"G^{2}}}\right)",
    ): ("It is false for a large negative ε, where the tail is 1; no example tried has one."),
    (
        "d2-lipschitz",
        r"4 \, L^{2}",
    ): ("A larger Lipschitz constant is a weaker claim."),
    (
        "d4-expansion",
        r"P(\bar n \mid {n-1}) < 0",
    ): (
        "It is false wherever it changes κ. The claim has only a simulation, whose vote did "
        "not resolve that bias."
    ),
    (
        "d6-objective-pointwise",
        r"(\gamma' \, C_{\beta'} \, \hat{\bar A} \, B + {\gamma'}^{2} \, C_{\beta'} \, \hat "
        r"u_1 \, {c_{\beta'}}^{\mathsf{T}} + \hat\sigma_1 \, b \, {\hat v_1}^{\mathsf{T}} \, B"
        r" + \gamma' \, \hat\kappa \, b \, {c_{\beta'}}^{\mathsf{T}})_{z',z}",
    ): _TRANSPOSED,
    (
        "d6-entries-pointwise",
        r"\begin{cases}\frac{\hat\sigma_1}{\gamma'} & \text{if } \gamma' \ne 0 \\ 1 & "
        r"\text{otherwise}\end{cases}",
    ): ("It changes Â′_H only at γ′ = 0, which is outside the box."),
    (
        "d6-entries-pointwise",
        r"\gamma' \ge \frac{\gamma}{2} \;\vee\; \gamma' \le 2",
    ): ("It adds points outside the box, at each of which Â′_H converges as well."),
    ("merged-unique", r"2 - \beta"): (
        "It changes no zero of Ā, and only the zeros decide whether a chain is ergodic."
    ),
    ("lemma-2", r"{\theta'}_{n-1}"): ("It asks of one output of H′ what the claim asks of each."),
    ("merged-fits-best", r"\pi > 0"): (
        "It is false if some π̄_j is 0, which leaves column j of X free. No example has that with "
        "an X that differs from Ā only there."
    ),
    ("d5-maximum-in-box", r"\gamma' \ge 0 \;\vee\; \gamma' \le 2"): (
        "It is true outside the box too. There as well, h ≥ 0 needs γ′ > 0 and A′_H ≥ 0, which by "
        "unique-pair hold only at (γ, β)."
    ),
    ("d6-swapped-least", r"(\Pi \, X \, \Pi)_{z',z}"): _TRANSPOSED,
    ("d6-matched-pointwise", r"(Q_H({\gamma'}, {\beta'}))_{z',z}"): _TRANSPOSED,
    (
        "d6-matched-uniform",
        r"(\gamma' \, C_{\beta'} \, \hat{\bar A} \, B + {\gamma'}^{2} \, C_{\beta'} \, \hat s \,"
        r" \hat u_1 \, {c_{\beta'}}^{\mathsf{T}} + \hat\sigma_1 \, b \, (\hat s \, \hat "
        r"v_1)^{\mathsf{T}} \, B + \gamma' \, \hat\kappa \, b \, "
        r"{c_{\beta'}}^{\mathsf{T}})_{z',z}",
    ): _TRANSPOSED,
    (
        "d6-matched-uniform",
        r"\sup_{({\gamma'}, {\beta'}) \in [{0}, {3}] \times [0, 1]} {\left| {\tilde h({\gamma'},"
        r" {\beta'}) - h({\gamma'}, {\beta'})} \right|}",
    ): _WIDER_BOX,
    (
        "d6-matched-near",
        r"\left\| ({\hat\gamma}, {\tilde\beta}) - (\gamma, \beta) \right\|^2 \le {\delta}^{2}",
    ): _NEAR_LIMIT,
    ("d6-matched-within", r"\delta \ge 0"): _NO_ZERO_DELTA,
    (
        "d6-matched-limit",
        r"\begin{cases}\frac{\hat\sigma_1}{\hat\gamma} & \text{if } \hat\gamma \ne 0 \\ 1 & "
        r"\text{otherwise}\end{cases}",
    ): _GAMMA_NOT_0,
    (
        "d2-unbiased",
        r"\mathbb{E}\left[{\hat{\mathcal{G}}^{({c})}}\right] = \mathcal{G}^{({c})}",
    ): "It is false for a sample too short to have a term, and the trial has no such sample.",
}
