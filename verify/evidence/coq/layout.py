"""Breaks Coq's text into lines, at its loosest operators first. Only white space changes."""

import re
from collections.abc import Iterator

WIDTH = 100
_OPENING, _CLOSING = "(⟦⟪", ")⟧⟫"
_BINDER = re.compile(r"(forall|fun) |\w+ => ")
_CONNECTIVE = re.compile(r"( ->| <->| /\\| \\/|;)$")
# Each matches the space to break at, and says whether parts may then share a line.
_BREAKS = [
    (re.compile(r"(?<=;) "), False),
    (re.compile(r"(?<= ->) |(?<=<->) "), False),
    (re.compile(r"(?<=\\/) "), False),
    (re.compile(r"(?<=/\\) "), False),
    (re.compile(r" (?=(=|<>|<=|>=|<|>) )"), True),
    (re.compile(r" (?=[-+⊕⊖] )"), True),
    (re.compile(r" (?=[*/·] )"), True),
    (re.compile(r" (?!ᵀ|: )"), True),
]


def laid_out(text: str, column: int) -> str:
    """`text`, which is one line and starts at `column`."""
    if column + len(text) < WIDTH - 4:
        return text
    spaces = list(_outer_spaces(text))
    if not spaces:
        enclosed = text[0] in _OPENING and text[-1] in _CLOSING
        return text[0] + laid_out(text[1:-1], column + 1) + text[-1] if enclosed else text
    if _BINDER.match(text) and not any(text[at - 1] == ";" for at in spaces):
        end = next((at for at in spaces if text.endswith((",", "=>"), 0, at)), 0)
        if not end:
            return text
        head = filled(text[:end], column)
        return f"{head}\n{' ' * (column + 2)}{laid_out(text[end + 1 :], column + 2)}"
    for pattern, share in _BREAKS:
        if cuts := [at for at in spaces if pattern.match(text, at)]:
            if share:
                return _joined(_parts(text, cuts), column, 2)
            return f"\n{' ' * column}".join(_closed(part, column) for part in _parts(text, cuts))
    return text


def filled(binders: str, column: int) -> str:
    """The head of a definition or of a quantifier, with as many binders to a line as fit."""
    cuts = [at for at in _outer_spaces(binders) if binders[at + 1] == "("]
    return _joined(_parts(binders, cuts), column, 4)


def _closed(part: str, column: int) -> str:
    """A part that may end in the connective that follows it."""
    body = _CONNECTIVE.sub("", part)
    return laid_out(body, column) + part[len(body) :]


def _outer_spaces(text: str) -> Iterator[int]:
    depth = 0
    for at, letter in enumerate(text):
        depth += (letter in _OPENING) - (letter in _CLOSING)
        if letter == " " and not depth:
            yield at


def _parts(text: str, cuts: list[int]) -> list[str]:
    return [text[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def _joined(parts: list[str], column: int, hanging: int) -> str:
    """As many parts to a line as fit."""
    text, margin = laid_out(parts[0], column), column + hanging
    for part in parts[1:]:
        if "\n" in (last := text.rpartition(f"\n{' ' * margin}")[2]) or (
            (margin if "\n" in text else column) + len(last) + len(part) >= WIDTH - 4
            or last.startswith(" ")
        ):
            sign = re.match(r"([-+⊕⊖*/·=<>]+ )?", part)
            assert sign
            rest = laid_out(part[sign.end() :], margin + sign.end())
            text += f"\n{' ' * margin}{sign[0]}{rest}"
        else:
            text += f" {part}"
    return text
