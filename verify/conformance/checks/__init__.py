"""The checks, one module for each part of the paper. `catalogue` lists them all.

The tolerance of a number is one of `rules.UNITS` times a condition number:

    stationary             n‖Z‖₁, where Z is the chain's fundamental matrix
    decompose              the same, over the stationary probability of the aliased pair
    likelihoods, viterbi   √T times the size of the sum, which is T + |log-likelihood|, plus
                           Σ y log(1 + y) for counts. A path is judged by its log-probability
    posteriors, filtered   that size, at most 10⁴. In float32 the tolerance of a probability
                           shrinks in proportion to it, down to 2⁻²²
    baum_welch_step        that size, times the mean square of the observations if that exceeds 1
    transform              the condition number of S
    kernel, moments        16 times the largest entry, and times ‖Z‖₁ for population moments
    residuals              the squared condition number of the kernel, over the least weight

A check that is named for a family has sequences of two outputs or more, which make nothing less
likely than 10⁻⁴. Each hazard has fixed cases that show it on every seed, and says what it
`catches`. Only `log_likelihood` is given an impossible sequence.

The result of `recover` must be near to the model, in either order of the aliased states, or be
stochastic with Ā, δout δinᵀ and κ near to the model's.

`sampling` and `learning` explain the statistical checks. Those of `learning` use 5 to 9 traces of
4,000 to 20,000 outputs, from a fast-mixing model with unit Gaussians 4 apart and, if it is aliased,
σ ≥ 0.3. They fail when two thirds of the answers or more are wrong.
"""
