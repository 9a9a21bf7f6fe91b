"""The TOML file of known failures: the user's reasons, and under them the pins that we write."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

import msgspec

from numeric.errors import InputError
from verify.conformance.checks.catalogue import CHECKS, selected, unknown
from verify.conformance.limits import MAX_KNOWN_BYTES
from verify.conformance.results import Pin
from verify.system.input_file import read_limited

_OPENING = "schema = 1\n\n[failures]\n"
_DIVIDER = "# From here on, the file is written by --pin.\n"
_HEADER = re.compile(r"^[ \t]*\[[ \t]*failures[ \t]*\].*\n", re.MULTILINE)


class _Content(msgspec.Struct, forbid_unknown_fields=True):
    failures: dict[str, object] = {}
    pins: dict[str, Pin] = {}
    schema: Literal[1] = 1


@dataclass(frozen=True)
class KnownFailures:
    """A key of `reasons` is a check, an operation or a glob. A key of `pins` is a check."""

    reasons: Mapping[str, str] = field(default_factory=dict)
    pins: Mapping[str, Pin] = field(default_factory=dict)

    @cached_property
    def entries(self) -> dict[str, str]:
        """For each check, its own entry or else the first that matches it."""
        named = {check.id: key for key in reversed([*self.reasons]) for check in selected([key])}
        return named | {key: key for key in self.reasons if key in CHECKS}

    @cached_property
    def pinned(self) -> dict[str, Pin]:
        """The pins in force. One lapses with its entry, so that deleting one line is enough."""
        return {name: pin for name, pin in self.pins.items() if name in self.entries}

    def under(self, entry: str) -> list[str]:
        return [name for name in CHECKS if self.entries.get(name) == entry]

    def reason(self, name: str) -> str | None:
        return self.reasons[self.entries[name]] if name in self.entries else None

    def is_pinned(self, entry: str) -> bool:
        return any(name in self.pinned for name in self.under(entry))


def read_known(path: Path) -> KnownFailures:
    return _parsed(path, read_limited(path, MAX_KNOWN_BYTES))


def _parsed(path: Path, content: bytes) -> KnownFailures:
    try:
        found = msgspec.convert(tomllib.loads(content.decode()), _Content)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f'{path}: {error}. Under [failures], each line is "operation/check" = "the reason".'
        ) from None
    try:
        selected(list(found.failures))
        for name in found.pins.keys() - CHECKS.keys():
            raise unknown("check", name, CHECKS)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    for name, reason in found.failures.items():
        if not isinstance(reason, str) or not reason.strip():
            raise InputError(f"{path}: {name} needs a reason, as text in quotes")
    return KnownFailures({name: str(why) for name, why in found.failures.items()}, found.pins)


def rewritten(path: Path, known: KnownFailures) -> bytes:
    """What the file must hold to say `known`, with the user's comments, order and line ends."""
    old = read_limited(path, MAX_KNOWN_BYTES).decode() if path.exists() else ""
    head = old.replace("\r\n", "\n").partition(_DIVIDER)[0].rstrip() + "\n"
    head = head if head.strip() else _OPENING
    if not _HEADER.search(head):
        head += "\n[failures]\n"
    below = _HEADER.split(head, maxsplit=1)[1]
    lines = [(line, _key(line)) for line in below.split("\n")]
    kept = "\n".join(line for line, key in lines if key is None or key in known.reasons)
    listed = _parsed(path, old.encode()).reasons
    added = {name: reason for name, reason in known.reasons.items() if name not in listed}
    text = head[: len(head) - len(below)] + kept + _lines(added)
    if known.pins:
        text += f"\n{_DIVIDER}"
    for name in filter(known.pins.__contains__, CHECKS):
        table, pin = f"pins.{_quoted(name)}", known.pins[name]
        text += f"\n[{table}]\nseed = {pin.seed}\n{_lines(pin.cases, 'cases.')}"
    content = text.replace("\n", "\r\n" if "\r\n" in old else "\n").encode()
    if len(content) > MAX_KNOWN_BYTES:
        raise InputError(f"the pins would make {path} too large; choose fewer with --only")
    with suppress(InputError):
        if _parsed(path, content) == known:
            return content
    raise InputError(
        f"{path} is left as it was: to be rewritten, it needs a table [failures] with one entry"
        f" to a line, and any pins below the line {_DIVIDER.strip()!r}"
    )


def _key(line: str) -> str | None:
    try:
        return next(iter(tomllib.loads(line)), None)
    except ValueError:
        return None


def _lines(table: Mapping[str, str], prefix: str = "") -> str:
    return "".join(f"{prefix}{_quoted(key)} = {_quoted(text)}\n" for key, text in table.items())


def _quoted(text: str) -> str:
    """A string of JSON is one of TOML, but for the character DEL."""
    return msgspec.json.encode(text).decode().replace("\x7f", r"\u007f")
