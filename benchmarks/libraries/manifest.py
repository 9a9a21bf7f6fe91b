"""The libraries, and the findings on each, as examples/libraries/libraries.toml lists them."""

from pathlib import Path
from typing import Literal

import msgspec

FOLDER = Path(__file__).parents[2] / "examples" / "libraries"


class Finding(msgspec.Struct, forbid_unknown_fields=True):
    """`confirms` holds, for each line that `script` prints, the checks that fail as it shows."""

    kind: Literal["bug", "limit", "convention"]
    text: str
    script: str
    confirms: list[list[str]]


class Library(msgspec.Struct, forbid_unknown_fields=True):
    """A Python library is installed from `pip`, and an R package from `conda`."""

    adapters: dict[str, str]
    note: str
    pip: list[str] = []
    conda: list[str] = []
    findings: list[Finding] = []


def read_manifest() -> dict[str, Library]:
    return msgspec.toml.decode((FOLDER / "libraries.toml").read_bytes(), type=dict[str, Library])
