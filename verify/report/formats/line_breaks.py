"""Cuts a long formula where a line may break, which neither browsers nor GitHub do."""

import re
from functools import cache

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_OPENING = {"{", r"\left", r"\begin", "[", r"\{", r"\lVert", r"\lvert"}
_CLOSING = {"}", r"\right", r"\end", "]", r"\}", r"\rVert", r"\rvert"}
_SPACES = {" ", r"\;"}
# After each of these a piece may end, once it has this many symbols.
_BREAKS = {
    **dict.fromkeys([r"\wedge", r"\vee", r"\Rightarrow", r"\Leftrightarrow"], 1),
    **dict.fromkeys(["=", "<", ">", ":", r"\le", r"\ge", r"\ne"], 14),
    **dict.fromkeys(["+", "-", r"\,"], 18),
}
_SHORT = 24


@cache
def pieces(latex: str) -> tuple[str, ...]:
    """Formulas that, set one after another, make up `latex`."""
    tokens = _TOKEN.findall(latex)
    if sum(map(_is_symbol, tokens)) <= _SHORT:
        return (latex,)
    found, start, symbols, depth, ending = [], 0, 0, 0, False
    for at, token in enumerate(tokens):
        if ending and token not in _SPACES:
            found.append("".join(tokens[start:at]))
            start, symbols, ending = at, 0, False
        depth += (token in _OPENING) - (token in _CLOSING)
        symbols += _is_symbol(token)
        # An operator between terms has a space after it; the minus in n-1 has none.
        spaced = at + 1 < len(tokens) and tokens[at + 1] in _SPACES
        ending |= depth == 0 and spaced and symbols >= _BREAKS.get(token, len(tokens))
    return (*found, "".join(tokens[start:]))


def _is_symbol(token: str) -> bool:
    return token not in _SPACES and token not in "{}_^"
