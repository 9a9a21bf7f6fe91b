"""An instance of a classical result, as a lemma that the hand-written library proves."""

from verify.evidence.coq.printer import DISJUNCTION, NoCertificate, parameters
from verify.evidence.coq.proofs.script import Script
from verify.evidence.coq.rules import PROOFS
from verify.kernel.facts import Appeal, Fact
from verify.language.builders import All
from verify.language.sequent import Sequent


def as_sequent(appeal: Appeal) -> Sequent:
    fact = Fact(appeal)
    return Sequent((*fact.needed, *fact.premises), fact.conclusion)


def appeal_lemma(script: Script, appeal: Appeal) -> str:
    """The name of a lemma that states `as_sequent` for all values of its parameters."""
    if (proof := PROOFS.get(appeal.result)) is None:
        raise NoCertificate(f"the library has no proof of: {appeal.result.about.name}")
    script.imports[proof.module] = None
    fact, printer = Fact(appeal), script.printer
    given = [(f"N{k}_", each) for k, each in enumerate(fact.needed)]
    given += [(f"P{k}_", each) for k, each in enumerate(fact.premises)]
    head = "".join(f"\n  ({name} : {printer.text(each, {}, DISJUNCTION)})" for name, each in given)
    steps = proof.script
    tactic = steps if isinstance(steps, str) else steps(printer, *appeal.args, **appeal.keywords)
    names = parameters(All(*fact.needed, *fact.premises, fact.conclusion))
    rest = f"{head} :\n  {printer.text(fact.conclusion, {}, DISJUNCTION)}"
    return script.lemma(names, rest, tactic).split()[0]
