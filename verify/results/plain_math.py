"""A LaTeX formula as Unicode, for the terminal."""

import re
from functools import cache, partial
from typing import Any

_FACTOR = re.compile(r"\s*(\\,|\\cdot\b|[\w(])")


def plain(latex: str) -> str:
    marked = re.sub(r"(?<!\\)([_^])\{", r"\1\\script{", latex)
    marked = marked.replace(r"\mathbf{1}", "𝟏")
    marked = marked.replace(r"\{", r"\lbrace ").replace(r"\}", r"\rbrace ")
    try:
        return " ".join(_converter()(f"${marked}$").split())
    except (LookupError, AttributeError, TypeError, ValueError):
        # The converter fails on some commands, such as \href, and on some that are cut short.
        return latex


def plain_text(text: str) -> str:
    """Words, with formulas between dollar signs."""
    return re.sub(r"\$([^$]*)\$", lambda found: plain(found[1]), text)


def _grouped(text: str) -> str:
    """Without a line to stand above or below, anything but one word needs brackets."""
    whole = re.fullmatch(r"[^\s+\-/,^_()]*|\([^()]*\)|\[[^][]*\]|[+-]", text)
    return text if whole else f"({text})"


def _arguments(macro: Any) -> Any:
    """A command that is cut short has none."""
    return macro.nodeargd.argnlist if macro.nodeargd else []


@cache
def _converter() -> Any:
    from pylatexenc import latex2text, latexwalker, macrospec

    def fraction(node: Any, l2tobj: Any) -> str:
        parts = (l2tobj.nodelist_to_text([each]).strip() for each in _arguments(node))
        text = "/".join(
            part if re.fullmatch(r"[^\s/+-]+", part) else _grouped(part) for part in parts
        )
        # A factor after it would seem to belong to the denominator.
        return f"({text})" if _FACTOR.match(node.parsing_state.s, node.pos + node.len) else text

    def script(node: Any, l2tobj: Any) -> str:
        return _grouped(l2tobj.nodelist_to_text(_arguments(node)).strip())

    def arrow(node: Any, l2tobj: Any) -> str:
        above = l2tobj.nodelist_to_text(_arguments(node)).strip()
        return f" →^{_grouped(above)} " if above else " → "

    def table(node: Any, l2tobj: Any) -> str:
        rows = l2tobj.nodelist_to_text(node.nodelist).split("\n")
        return f"[{'; '.join(row.strip().replace(' ,', ',') for row in rows)}]"

    words = {
        "ne": " ≠ ",
        "vee": " ∨ ",
        "wedge": " ∧ ",
        "neg": "¬",
        "min": "min",
        "Pr": "Pr",
        "arg": "arg",
        "xrightarrow": arrow,
        "max": "max",
        "frac": fraction,
        "script": script,
        "|": "‖",
        "lbrace": "{",
        "rbrace": "}",
    }
    context = latex2text.get_default_latex_context_db()
    context.add_context_category(
        "claims",
        prepend=True,
        macros=[latex2text.MacroTextSpec(name, text) for name, text in words.items()],
        environments=[latex2text.EnvironmentTextSpec(name, table) for name in ("pmatrix", "cases")],
        specials=[latex2text.SpecialsTextSpec("&", ",")],
    )
    grammar = latexwalker.get_default_latex_context_db()
    macros = [macrospec.MacroSpec(name, "{") for name in ("script", "xrightarrow")]
    grammar.add_context_category("claims", macros=macros, prepend=True)
    converter = latex2text.LatexNodes2Text(latex_context=context)
    return partial(converter.latex_to_text, latex_context=grammar)
