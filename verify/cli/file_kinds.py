"""The kinds of file that the commands write, and how those that say what they are say it."""

import json
from collections.abc import Callable
from typing import Any

from verify.system.authorship import FileKind


def _result(command: str, fits: Callable[[dict[str, Any]], bool]) -> FileKind:
    def is_declared_by(head: bytes) -> bool:
        try:
            fields = json.loads(head)
        except (ValueError, RecursionError):
            return False
        return isinstance(fields, dict) and "schema" in fields and fits(fields)

    return FileKind(f"result of ahmm {command}", is_declared_by)


def _junit(command: str) -> FileKind:
    suite = f'<testsuites>\n  <testsuite name="ahmm {command}'.encode()
    return FileKind(f"JUnit file of ahmm {command}", lambda head: suite in head[:200])


# The run.json of a report is of the same kind, but its figures and audit would be lost.
VERIFICATION = _result("verify", lambda run: run.get("kind") == "verify" and "figures" not in run)
AUDIT = _result("audit", lambda run: run.get("kind") == "audit")
CERTIFICATION = _result("certify", lambda run: run.get("kind") == "certify")
CONFORMANCE = _result("conform", lambda run: run.get("kind") == "conform")
CLAIM_LIST = _result("list", lambda fields: fields.keys() == {"schema", "claims"})
ANALYSIS = _result("analyze", lambda fields: fields.keys() >= {"minimal", "identifiable"})
LEARNING = _result("learn", lambda fields: fields.keys() >= {"verdict", "p_value"})

VERIFICATION_JUNIT = _junit("verify")
CONFORMANCE_JUNIT = _junit("conform")
# It is the user's file too. Reading it refuses any other, and writing it keeps their part.
PINS = FileKind("file of known failures", lambda head: True)

SAMPLE = FileKind("sample of ahmm simulate")
EQUIVALENT_MODEL = FileKind("model of ahmm analyze")
FITTED_MODEL = FileKind("model of ahmm learn")
LEVEL_PATH = FileKind("path of ahmm learn")
REGION_PLOT = FileKind("plot of ahmm analyze")
FIT_PLOT = FileKind("plot of ahmm learn")
ERRATUM_SCRIPT = FileKind("script of ahmm show")
