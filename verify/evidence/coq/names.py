"""Identifiers for Coq, none of which hides a name that the printer writes."""

import re
from collections.abc import Container
from functools import cache
from itertools import chain, count

from verify.evidence.coq import library
from verify.evidence.coq.meanings import MEANINGS, TYPES

_COQ = """as at by cofix else end exists exists2 fix for forall fun if IF in let match mod return
    then using where with Axiom Admitted Definition Fixpoint CoFixpoint Hypothesis Parameter Prop
    Proof Qed SProp Set Theorem Type Variable R Rle Rlt Rge Rgt True False nat unit tt sqrt eq
    None Some size law"""
_ACCENT = re.compile(r"\\(hat|bar|tilde) *(\\?[A-Za-z]+|\{[^{}]*\})")
_WORDS = {r"\|": " norm ", r"\left|": " abs ", r"\langle": " inner ", r"\mathbf{1}": " ones "}
_SIGNS = {"^+": " plus ", "^-": " minus ", "^2": " squared ", "'": " prime ", r"\mid": " given "}
_EQUATION = re.compile(r"^\\text\{\((?=\d)")
_LAYOUT = re.compile(r"\\(right\\?\||left|right|rangle|text|math[a-z]+)|#\d")


@cache
def reserved() -> frozenset[str]:
    meanings = (each for table in MEANINGS.values() for each in table.values())
    templates = [
        t for each in meanings for t in ([each] if isinstance(each, str) else each.values())
    ]
    templates += [each for table in TYPES.values() for each in table.values()]
    defined = (library.declared(library.modules()[name]) for name in library.DEFINITIONS)
    return frozenset(_COQ.split()).union(*defined, re.findall(r"[\w']+", " ".join(templates)))


def identifier(hint: str, *taken: Container[str], mark: str = "") -> str:
    """But for its `mark` it never ends in an underscore, which leaves such names to the proofs."""
    name = _word(hint)
    # Many definitions can have one name, and a long row of primes cannot be read.
    suffixes = chain(["", "'", "''"], (f"'{k}" for k in count(3)))
    names = (name + each + mark for each in suffixes)
    return next(each for each in names if all(each not in t for t in (reserved(), *taken)))


def is_free(hint: str, taken: Container[str]) -> bool:
    """Whether its `identifier` needs no prime."""
    return identifier(hint, taken) == _word(hint)


def _word(hint: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", hint).strip("_") or "x"
    return f"x{name}" if name[0].isdigit() else name


def can_name(name: str) -> bool:
    """A statement that was called False would change what later ones say."""
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z0-9_']*", name)) and name not in reserved()


def spelled(latex: str) -> str:
    r"""A definition's LaTeX in words: ``\bar A`` is A_bar."""
    latex = re.sub(r"\\math(?:cal|bb)\{(\w)\}", r"\1\1", latex).replace(r"\right\|", "")
    latex = _EQUATION.sub("equation ", latex)
    for old, new in (*_WORDS.items(), *_SIGNS.items()):
        latex = latex.replace(old, new)
    latex = _LAYOUT.sub(" ", latex)
    while (moved := _ACCENT.sub(r" \2 \1 ", latex)) != latex:
        latex = moved
    return "_".join(re.findall(r"[A-Za-z0-9]+", latex)[:9])
