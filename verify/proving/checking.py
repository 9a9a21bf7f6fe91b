"""Runs the checks of one claim: its witness, its trials and its proof."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from numeric.errors import InputError
from verify.kernel.normal_form import NormalForm
from verify.kernel.plan import Proof
from verify.kernel.prover import is_identity
from verify.kernel.theorem import Theorem, Unproved
from verify.language.builders import closed
from verify.language.latex import latex
from verify.language.operators import Operator
from verify.language.sequent import Sequent
from verify.proving import catalogue
from verify.proving.advice.citations import closing_citations
from verify.proving.advice.remainder import remainder
from verify.proving.advice.sides import broken_part
from verify.proving.checks import Settings, Trial
from verify.proving.claim import Claim
from verify.proving.evaluation.counterexample import FEW_STATES, find_counterexample
from verify.proving.evaluation.exact import Case, Unevaluable
from verify.proving.evaluation.saved_cases import save_case
from verify.proving.evaluation.witness import Witness
from verify.proving.grading import Checked
from verify.proving.sequent import applies, refutation
from verify.proving.trials.votes import asserted_limits
from verify.proving.user_code import raised_at
from verify.proving.vacuity import derive_with_model
from verify.proving.work_limit import OutOfWork, limited_work
from verify.results.verification import CheckResult, ClassicalResult, Method

WRITTEN_OUT = (3, 4, 5)
# Written out entry by entry, an identity has many times the terms that it has by blocks.
_EFFORT_WRITTEN_OUT = 10
_METHODS: dict[str, Method] = {"proof": "symbolic", "witness": "witness"}
_DIVISIONS = (Operator.DIV, Operator.INVERSE)


def check_claim(claim: Claim, settings: Settings, recalled: Checked | None = None) -> Checked:
    """Run the checks that have not been `recalled`. The proof is last, as it reads the rest."""
    checked = recalled or Checked(claim.shown)
    checks: dict[str, Callable[[], CheckResult]] = {}
    if claim.erratum:
        checks["witness"] = partial(_check_witness, claim, claim.erratum.witness, settings)
    for name, trial in claim.named_trials.items():
        checks[name] = partial(_run_trial, trial, claim.corrected, settings)
    if claim.proof:
        checks["proof"] = partial(_check_proof, claim, claim.proof, settings, checked)
    for name, check in checks.items():
        if name not in checked.results:
            checked.results[name] = _guarded(claim, name, check)
    checked.results = {name: checked.results[name] for name in claim.check_names}
    return checked


def _guarded(claim: Claim, name: str, check: Callable[[], CheckResult]) -> CheckResult:
    start, method = time.perf_counter(), _METHODS.get(name, "examples")
    try:
        result = check()
    except Unevaluable as error:
        result = CheckResult(method=method, outcome="undecided", summary=str(error))
    except Exception as error:
        # Where the kernel raises by itself, the fault is ours.
        place = raised_at(error) or (claim.place if name != "proof" else "")
        if place and not isinstance(error, MemoryError):
            raise InputError(
                f"{place}: {name} of {claim.id} cannot be run: {type(error).__name__}: {error}"
            ) from None
        result = CheckResult(method=method, outcome="fail", summary=f"the check raised {error!r}")
        if isinstance(error, OSError):
            # A z3 that is missing, or that the system will not start, says nothing of the claim.
            result.outcome, result.summary = "undecided", f"the check could not be run: {error}"
    result.seconds = round(time.perf_counter() - start, 3)
    return result


def _run_trial(trial: Trial, sequent: Sequent, settings: Settings) -> CheckResult:
    result = trial.run(sequent, settings)
    result.evidence = "tested" if result.outcome == "pass" else "none"
    return result


def _check_witness(claim: Claim, witness: Case | Trial, settings: Settings) -> CheckResult:
    printed = claim.printed
    if isinstance(witness, Trial):
        limits = Sequent(tuple(map(closed, printed.given)), asserted_limits(printed.statement))
        result = witness.as_witness().run(limits, settings)
        result.method, result.evidence = "witness", "none"
        if result.outcome == "fail" and claim not in catalogue.paper():
            # Pr(T > 10⁶) → 1 is true, and is rejected. The paper's have each an argument as well.
            result.outcome = "undecided"
            result.summary += "; but samples of finite length cannot refute a limit"
        elif result.outcome == "fail":
            result.outcome = "pass"
        elif result.outcome == "pass":
            result.outcome, result.summary = "fail", "the printed statement was not rejected"
        return result
    witness = Witness(witness)
    if why := refutation(printed, witness):
        saved = save_case(witness, printed)
        summary = f"as printed, {why}"
        return CheckResult(method="witness", outcome="pass", summary=summary, counterexample=saved)
    problem = (
        "satisfies the printed statement" if applies(printed, witness) else "breaks a hypothesis"
    )
    return CheckResult(method="witness", outcome="fail", summary=f"the witness {problem}")


def _check_proof(claim: Claim, proof: Proof, settings: Settings, checked: Checked) -> CheckResult:
    sequent, stop = claim.corrected, None
    result = CheckResult(method="symbolic", outcome="undecided", summary="", tools=["sympy"])
    examples = chain(_usual_examples(sequent), *(trial.cases(settings) for trial in claim.trials))
    library = catalogue.classical_results()
    try:
        theorem = derive_with_model(sequent, proof, examples, library, claim.effort)
        written_out = WRITTEN_OUT if settings.thorough and not proof.sizes else ()
        broken = [size for size in written_out if not _holds_at(size, theorem, proof, claim.effort)]
    except Unproved as error:
        stop, result.summary = error, str(error)
        result.unproved = None if error.goal is None else latex(error.goal)
    else:
        checked.grounds = theorem.grounds
        _record(theorem, result)
        if broken:
            result.outcome = "fail"
            result.summary = f"an identity fails written out at n = {broken[0]}"
    # Nobody vouches for an assumption, so what follows from one may well be false.
    doubted = checked.grounds is None or checked.grounds.grade == "assumed"
    if not doubted or any(each.outcome == "fail" for each in checked.checks):
        return result
    if case := find_counterexample(sequent, proof.sizes or FEW_STATES):
        result.outcome, result.summary = "fail", refutation(sequent, case) or ""
        result.counterexample, result.broken = save_case(case, sequent), broken_part(sequent, case)
    elif stop and (stop.goal is not None or isinstance(stop, OutOfWork)):
        result.remainder = [] if stop.goal is None else remainder(stop.goal, proof)
        # One of the paper's own claims could be offered something that rests on it.
        if claim not in catalogue.paper():
            result.closed_by = closing_citations(sequent, proof, stop.goal)
    return result


def _usual_examples(sequent: Sequent) -> Iterator[Case]:
    """The claim did not ask for these, so one that it cannot be evaluated on is passed over."""
    for case in catalogue.usual_examples():
        with suppress(Exception):
            if applies(sequent, case):
                yield case


def _holds_at(size: int, theorem: Theorem, proof: Proof, effort: float) -> bool:
    with limited_work(theorem.identities, [size], effort * _EFFORT_WRITTEN_OUT):
        return all(is_identity(NormalForm(proof.sealed, size), e) for e in theorem.identities)


def _record(theorem: Theorem, result: CheckResult) -> None:
    divisors = (node.terms[-1] for node in theorem.sequent.formula.walk() if node.op in _DIVISIONS)
    denominators = (each for each in divisors if each.op is not Operator.NUMBER)
    result.outcome = "pass"
    result.classical = [ClassicalResult(**vars(rule)) for rule in theorem.grounds.rules]
    result.denominators = list(dict.fromkeys(map(latex, denominators)))
    result.obligations = len(theorem.obligations)
    result.tools = ["sympy", "z3"] if theorem.obligations else ["sympy"]
    result.summary = (
        f"for {theorem.grounds.scope}; identities by normal form: {len(theorem.identities)}, "
        f"obligations by z3: {result.obligations}"
    )
