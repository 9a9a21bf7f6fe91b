"""What a check found, in the words that the terminal, pytest, JUnit and the report all use."""

import textwrap

from verify.conformance.results import NO_ANSWER, ConformanceResult


def summary(check: ConformanceResult) -> str:
    if check.label == "unexpected pass":
        instead = check.message if check.outcome == "unsupported" else "it did not fail"
        return f"listed as a known failure ({check.known}), but {instead}"
    return check.known if check.known and check.label == "known failure" else check.message


def explanation(check: ConformanceResult) -> str:
    rows = {}
    if diagnosis := check.diagnosis:
        claim = f" See the claim: ahmm show {diagnosis.erratum}" if diagnosis.erratum else ""
        rows["diagnosis"] = textwrap.fill(diagnosis.text + claim, 84)
    elif check.witness and check.witness.got != NO_ANSWER:
        aim = f"None: no known mistake gives your answers. The check is aimed at {check.catches}."
        rows["diagnosis"] = textwrap.fill(aim, 84)
    if witness := check.witness:
        rows["cases"] = f"{check.failed} of {check.cases} failed; the smallest found follows"
        rows |= {**witness.inputs, "expected": witness.expected, "got": witness.got}
        if witness.replay:
            rows["replay"] = witness.replay
    width = max(map(len, rows), default=0) + 2
    lines = [
        name.ljust(width) + text.replace("\n", "\n" + " " * width) for name, text in rows.items()
    ]
    return "\n".join([summary(check), *lines])
