"""The hand-written Coq files: the definitions, and the proofs that no search finds."""

import re
from functools import cache
from importlib.resources import files

DEFINITIONS = ("Matrices", "Models", "Sampling")
"""The modules that give the statements their meaning, in order. They hold no proof."""

REQUIRE = re.compile(r"^From AHMM Require (?:Import |Export )?([\w ]+)\.\n", re.MULTILINE)
_DECLARED = re.compile(r"\b(?:Definition|Fixpoint|Coercion|Instance|Class|Lemma|Ltac) ([\w']+)")
_METHOD = re.compile(r"^Class .*:= *(\w+)", re.MULTILINE)


@cache
def modules() -> dict[str, str]:
    """The text of each module, by its name."""
    sources = sorted(files(__name__).iterdir(), key=lambda each: each.name)
    return {s.name[:-2]: s.read_text("utf-8") for s in sources if s.name.endswith(".v")}


def required(text: str) -> list[str]:
    """The modules of the project that a file loads."""
    return [name for names in REQUIRE.findall(text) for name in names.split()]


def declared(text: str) -> list[str]:
    return [*_DECLARED.findall(text), *_METHOD.findall(text)]
