"""Text, code and formulas as GitHub's Markdown takes them."""

import re

from verify.report.document import legible, with_scripts

MATH_BUDGET = 1_900
"""GitHub stops typesetting once the formulas of a page and their opening braces number 2,000."""
_FORMULA_BUDGET = 1_000

# A colon or a dot before a letter could make a link or an emoji, and @ a link to an address.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#]|[:.](?=[\w/])(?!\d)|^[-+=]|(?<=^\d)[.)]")
_SPELLINGS = {r"\|": r"\Vert ", "|": r"\vert ", "<": r"\lt ", ">": r"\gt "}
_SPELT = re.compile(r"\\.|[|<>]")
_NEEDLESS_BRACES = re.compile(r"(?<=[_^])\{(\w)\}")
_REFUSED = re.compile(r"[`$%]|operatorname|phantom|\\(newcommand|def|let|href|unicode)\b")


def prose(text: str) -> str:
    return with_scripts(re.sub(r"\s+", " ", legible(text)), _escaped)


def _escaped(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", text)
    # GitHub looks for formulas and addresses after it has removed the backslashes.
    return re.sub("[$@]", r"<span>\g<0></span>", escaped)


def code(text: str) -> str:
    text = " ".join(legible(text).split())
    fence = _fence(text, 1)
    padding = " " * ("`" in text)
    return f"{fence}{padding}{text}{padding}{fence}" if text else ""


def listing(text: str) -> str:
    text = legible(text)
    fence = _fence(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def formula(latex: str) -> tuple[str, int]:
    """The inline formula and its cost against the budget; source code if GitHub would refuse it."""
    text = _SPELT.sub(lambda found: _SPELLINGS.get(found[0], found[0]), legible(latex))
    text = " ".join(_NEEDLESS_BRACES.sub(r"\1", text).split())
    cost = text.count("{") + 1
    if not text or cost > _FORMULA_BUDGET or _REFUSED.search(text):
        return code(latex), 0
    return f"$`{text}`$", cost
