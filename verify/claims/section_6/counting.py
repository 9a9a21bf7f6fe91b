"""Bounds on the error rates of test (28) for the model of Section 6, and a trial that counts."""

from collections.abc import Iterator
from fractions import Fraction

import numeric
from verify.claims.appendix_d.samples import simulated
from verify.claims.draws import SECTION_6
from verify.claims.notation.estimates import h_T, sigma_hat, thresholds
from verify.claims.section_6.experiment import Experiment, merged
from verify.language.latex import latex
from verify.language.sequent import Sequent
from verify.language.substitution import conjuncts
from verify.oracles.binomial import at_least, fewer_than
from verify.proving import Case, Formula, predicate, term
from verify.proving.checks import Settings, Trial
from verify.proving.evaluation.exact import Unevaluable
from verify.proving.sequent import applies
from verify.results.verification import CheckResult

THRESHOLD = Fraction(2), Fraction(-1, 3)
_MODEL = Case(SECTION_6, {thresholds: THRESHOLD})
_SAMPLES, _TOO_MANY = 200, 20

# "Essentially perfect" is read as this error rate, and a control is taken to err this often.
RARE, COMMON = term(Fraction(1, 50)), 0.28

Under_H = predicate("rare under H", r"\Pr_{H,\, T = #3}\left(#1\right) \le #2")
Under_H_bar = predicate("rare under H̄", r"\Pr_{\bar H,\, T = #3}\left(#1\right) \le #2")
_CONTROLS = {
    "T = 300": Under_H(sigma_hat < h_T, RARE, 300),
    "a quarter of the threshold": Under_H_bar(sigma_hat >= h_T / 4, RARE, 1000),
}


def _source(bound: Formula) -> numeric.HMM:
    if bound.op != "apply" or bound.data not in (Under_H().data, Under_H_bar().data):
        raise Unevaluable("only a bound on a probability is tested by counting")
    return SECTION_6 if bound.data is Under_H().data else merged(SECTION_6)


class Counting(Trial):
    """Count each event on independent samples. A thorough run also repeats the experiment."""

    def run(self, sequent: Sequent, settings: Settings) -> CheckResult:
        def count(bound: Formula) -> int:
            source, (event, _, length) = _source(bound), bound.args
            lengths = [int(_MODEL.value(length))] * _SAMPLES
            run = simulated(source, _MODEL, lengths, [abs(settings.seed)])
            return int(run.evaluate(event, {}).sum())

        if not applies(sequent, _MODEL):
            raise Unevaluable("the printed model does not meet the hypotheses")
        errors = {bound: count(bound) for bound in conjuncts(sequent.statement)}
        controls = {name: count(bound) for name, bound in _CONTROLS.items()}
        result = CheckResult(method="simulation", outcome="pass", summary="", tools=["numpy"])
        result.cases = _SAMPLES
        result.false_alarm = len(controls) * fewer_than(_TOO_MANY, _SAMPLES, COMMON) + sum(
            at_least(_TOO_MANY, _SAMPLES, float(_MODEL.value(bound.args[1]))) for bound in errors
        )
        result.data = {
            "rejected_at": _TOO_MANY,
            "limits": [{"latex": latex(bound), "against": k} for bound, k in errors.items()],
            "controls": [{"name": name, "against": k} for name, k in controls.items()],
        }
        found, tried = (" and ".join(map(str, each.values())) for each in (errors, controls))
        result.summary = (
            f"{found} errors in {_SAMPLES} samples (it takes {_TOO_MANY} to reject); "
            f"the controls had {tried}"
        )
        if not max(errors.values()) < _TOO_MANY <= min(controls.values()):
            result.outcome = "fail"
        if settings.thorough:
            result.data["panels"] = Experiment(abs(settings.seed)).panels()
        return result

    def cases(self, settings: Settings) -> Iterator[Case]:
        yield _MODEL
