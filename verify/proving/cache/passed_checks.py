"""The key of each check of a claim, and the results that are kept under those keys."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from verify.kernel.facts import Fact
from verify.kernel.theorem import Grounds
from verify.proving import catalogue
from verify.proving.cache import patches, sources, store
from verify.proving.cache.fingerprint import Fingerprints
from verify.proving.checks import Settings
from verify.proving.claim import Claim
from verify.proving.grading import Checked
from verify.results.verification import CheckResult


class _Entry(msgspec.Struct):
    """A proof's `grounds` name the claims that it cites, and are graded anew in every run."""

    check: CheckResult
    grounds: Grounds | None


class PassedChecks:
    """Those of `claims` in `file`. Without a file nothing is recalled and nothing is kept."""

    def __init__(self, file: Path | None, claims: Sequence[Claim], settings: Settings) -> None:
        self._file = file if file and _sources_tell_all() else None
        self._settings = settings
        self._keys: dict[Claim, dict[str, bytes]] = {claim: {} for claim in claims}
        self._stored: Mapping[bytes, bytes] = {}
        if self._file:
            fingerprints = Fingerprints()
            self._keys = {claim: _keys(claim, settings, fingerprints) for claim in claims}
            every = [key for keys in self._keys.values() for key in keys.values()]
            self._stored = store.read(self._file, every)

    def recall(self, claim: Claim) -> Checked:
        """The checks of `claim` that need not run."""
        checked = Checked(claim.shown)
        for name, key in self._keys[claim].items():
            if key in self._stored:
                entry = msgspec.json.decode(self._stored[key], type=_Entry)
                entry.check.cached, entry.check.seconds = True, 0
                checked.results[name] = entry.check
                checked.grounds = entry.grounds or checked.grounds
        return checked

    def keep(self, claim: Claim, checked: Checked) -> None:
        # Once another check has failed, no counterexample to an assumed proof is looked for.
        refuted = any(each.outcome == "fail" for each in checked.checks)
        entries = {}
        for name, key in self._keys[claim].items():
            check, is_proof = checked.results[name], name == "proof"
            if check.outcome == "pass" and not check.cached and not (is_proof and refuted):
                entry = _Entry(check, checked.grounds if is_proof else None)
                # A user's `classify` may have put into it what JSON cannot hold.
                with suppress(TypeError):
                    entries[key] = msgspec.json.encode(entry)
        if entries and claim not in catalogue.paper():
            # A user's functions may fill a table as they run, which then is not what the key holds.
            now = _keys(claim, self._settings, Fingerprints()).values()
            entries = {key: entry for key, entry in entries.items() if key in now}
        if self._file and entries and _sources_tell_all():
            store.write(self._file, entries)


def _sources_tell_all() -> bool:
    return not patches.any_patches() and not sources.changed_since_import()


def _keys(claim: Claim, settings: Settings, fingerprints: Fingerprints) -> dict[str, bytes]:
    keys = {}
    for name, inputs in _inputs(claim):
        # NoFingerprint, or any other trouble with a user's objects, only costs time.
        with suppress(Exception):
            keys[name] = fingerprints.of((sources.machinery(), settings, inputs))
    return keys


def _inputs(claim: Claim) -> Iterator[tuple[str, object]]:
    """All that each of `claim.check_names` reads of the claim."""
    if proof := claim.proof:
        facts = list(map(_as_the_kernel_reads, proof.facts))
        plan = facts, proof.rewrites, proof.sealed, proof.propositional, proof.sizes
        # These supply the example that meets the hypotheses.
        examples = catalogue.usual_examples(), claim.trials
        yield "proof", ("proof", claim.corrected, plan, claim.effort, examples)
    if claim.erratum:
        in_paper = claim in catalogue.paper()
        yield "witness", ("witness", claim.printed, claim.erratum.witness, in_paper)
    for name, trial in claim.named_trials.items():
        yield name, ("trial", claim.corrected, trial)


def _as_the_kernel_reads(fact: Fact) -> object:
    """A rule has been run by now, so what it returned stands for its code."""
    rule = fact.classical
    listed = rule and (rule.about, rule in catalogue.classical_results())
    return fact.needed, fact.premises, fact.conclusion, fact.claim, listed
