"""A failing case in a JSON file, and the way back from the file to a check."""

import hashlib
import os
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec

from numeric.errors import InputError
from numeric.io.atomic import write_whole
from verify.conformance.cases.case import ConformanceCase, StoredCase, restored, stored
from verify.conformance.checks.catalogue import CHECKS, unknown
from verify.conformance.checks.rules import Check
from verify.conformance.wire.protocol import ProtocolError
from verify.system.input_file import read_limited


class _SavedCase(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    schema: Literal[1] = 1
    kind: Literal["conform-case"] = "conform-case"
    check: str
    message: str = ""
    case: StoredCase


def case_digest(case: ConformanceCase) -> str:
    """The name of a case, in a pin and in the name of its file."""
    return hashlib.sha256(msgspec.json.encode(stored(case))).hexdigest()[:8]


def save_case(check: Check, case: ConformanceCase, message: str, directory: Path) -> Path:
    """The name depends on the case. A file that holds anything else, as after an edit, is kept."""
    saved = _SavedCase(check=check.id, message=message, case=stored(case))
    stem = f"{check.id.replace('/', '-')}-{case_digest(case)}"
    paths = (directory / f"{stem}{f'-{k}' if k > 1 else ''}.json" for k in count(1))
    path = next(path for path in paths if not os.path.lexists(path) or _holds(path, saved))
    write_whole(path, msgspec.json.format(msgspec.json.encode(saved)) + b"\n")
    return path


def _holds(path: Path, saved: _SavedCase) -> bool:
    try:
        found = path.is_file() and msgspec.json.decode(read_limited(path), type=_SavedCase)
    except (ValueError, RecursionError):
        return False
    encode = msgspec.json.encode
    return bool(found and found.check == saved.check and encode(found.case) == encode(saved.case))


def saved_checks(paths: list[Path]) -> list[Check]:
    """The checks that the files come from, each with the saved cases in place of its own."""
    cases: dict[str, list[ConformanceCase]] = {}
    for path in paths:
        files = sorted(path.glob("*.json")) if path.is_dir() else [path]
        if not files:
            raise InputError(f"{path} holds no saved case")
        for file in files:
            content = read_limited(file)
            try:
                saved = msgspec.json.decode(content, type=_SavedCase)
                cases.setdefault(saved.check, []).append(admitted(saved.check, saved.case))
            except (ValueError, RecursionError) as error:
                raise InputError(f"{file} is not a saved case: {error}") from None
    return [replace(CHECKS[name], fixed=found, sizes=()) for name, found in cases.items()]


def admitted(name: str, entry: StoredCase) -> ConformanceCase:
    """The case that `entry` holds, provided that it suits the check called `name`."""
    if name not in CHECKS:
        raise unknown("check", name, CHECKS)
    try:
        case, rule = restored(entry), CHECKS[name].rule
        family = case.model.emissions[0].family
        suits = (CHECKS[name].family or family).endswith(family) and case.model.exact
        if suits and all(map(len, case.sequences)) and rule.admits(case) and rule.calls(case):
            rule.expected(case)
            return case
    except (ProtocolError, ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"the case does not suit {name}: {error}") from None
    raise InputError(f"the case does not meet the hypotheses of {name}")
