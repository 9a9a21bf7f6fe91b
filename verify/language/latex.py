"""LaTeX for a term or a statement, from the same tree that is checked."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import assert_never

from verify.language.operators import SCALAR, Dim, Operator, ShapeError
from verify.language.substitution import replace
from verify.language.terms import Index, Node

_QUANTIFIER, _IMPLICATION, _OR, _AND, _RELATION, _SUM, _PRODUCT, _POWER, _ATOM = range(9)
# For each operator: its sign, its own strength, and the strengths that its two sides need.
_INFIX = {
    Operator.IMPLIES: (r"\Rightarrow", _IMPLICATION, _OR, _OR),
    Operator.IFF: (r"\Leftrightarrow", _IMPLICATION, _OR, _OR),
    Operator.EQ: ("=", _RELATION, _SUM, _SUM),
    Operator.LE: (r"\le", _RELATION, _SUM, _SUM),
    Operator.LT: ("<", _RELATION, _SUM, _SUM),
    Operator.GE: (r"\ge", _RELATION, _SUM, _SUM),
    Operator.GT: (">", _RELATION, _SUM, _SUM),
    Operator.ADD: ("+", _SUM, _SUM, _PRODUCT),
    Operator.SUB: ("-", _SUM, _SUM, _PRODUCT),
    Operator.MUL: (r"\,", _PRODUCT, _PRODUCT, _PRODUCT),
    Operator.MISMATCH: (r"\,", _PRODUCT, _PRODUCT, _PRODUCT),
}
_RANGE = {Dim.NON_ALIASED: "[n-2]", Dim.MERGED: "[n-1]", Dim.STATES: "[n]"}
_TALL = re.compile(r"\\(frac|sum|begin|left)\b")
# What can stand before and after an argument without seeming to apply to a part of it.
_OPENS = re.compile(r"(^|[(\[{,;|=<]|\\(langle|mid|le|ge)|\\text\{[^{}]*\})\s*$")
_CLOSES = re.compile(r"\s*($|[)\]},;|=<]|\\(\||right|rangle|mid|le|ge|in|text|xrightarrow))")
_LOOSE = re.compile(r"(?<![_^])[+-]")


def latex(node: Node, needed: int = _QUANTIFIER) -> str:
    text, strength = _typeset(node)
    if strength >= needed:
        return text
    # A line cannot break between \left and \right, so a statement never stands between them.
    return f"({text})" if strength < _RELATION else _bracketed(text)


def definitions(root: Node) -> list[str]:
    """All that the names in `root` do not show: what each definition stands for, and the arguments
    that a function leaves unwritten. An instance that follows from one above it is left out."""
    listed: dict[object, list[Node]] = {}
    lines = []
    for node in root.walk():
        if node.op is Operator.NAMED or (node.op is Operator.APPLY and _hides(node)):
            earlier = listed.setdefault(node.data, [])
            if not any(_is_instance(node, each) for each in earlier):
                earlier.append(node)
                lines.append(rf"{latex(node)} \;:=\; {_in_full(node)}")
    return list(dict.fromkeys(lines))


def ranges(root: Node) -> list[str]:
    """The states that each free index stands for."""
    return list(map(_bound, root.indices))


def _template(node: Node) -> tuple[str, Sequence[Node]]:
    named = node.op is Operator.NAMED
    return (node.name, node.args[1:]) if named else (node.symbol.latex, node.args)


def _written(node: Node) -> list[Node]:
    template, args = _template(node)
    return [arg for place, arg in enumerate(args, 1) if f"#{place}" in template]


def _hides(node: Node) -> bool:
    return len(_written(node)) + node.symbol.partial < len(node.args)


@cache
def _is_instance(node: Node, pattern: Node) -> bool:
    with suppress(ShapeError, ValueError):
        return replace(pattern, dict(zip(_written(pattern), _written(node), strict=True))) is node
    return False


def _in_full(node: Node) -> str:
    if node.op is Operator.NAMED:
        return latex(node.body)
    words = " ".join(re.findall(r"[^\W_]+", node.name))
    return rf"\text{{{words}}}{_bracketed(', '.join(map(latex, node.args)))}"


@cache
def _typeset(node: Node) -> tuple[str, int]:
    op, args = node.op, node.args
    match op:
        case Operator.MUL if re.match(r"\d|\\frac\{\d", latex(args[1], _PRODUCT)):
            return rf"{latex(args[0], _PRODUCT)} \cdot {latex(args[1], _PRODUCT)}", _PRODUCT
        case Operator.ADD | Operator.SUB | Operator.MUL | Operator.MISMATCH:
            return _infix(node)
        case Operator.EQ | Operator.LE | Operator.LT | Operator.GE | Operator.GT:
            return _infix(node)
        case Operator.IMPLIES | Operator.IFF:
            return _infix(node)
        case Operator.NUMBER:
            top, bottom = node.number.as_integer_ratio()
            digits = str(abs(top)) if bottom == 1 else rf"\frac{{{abs(top)}}}{{{bottom}}}"
            return (f"-{digits}", _SUM) if top < 0 else (digits, _ATOM if bottom == 1 else _PRODUCT)
        case Operator.INDEX | Operator.STATE:
            return node.name, _ATOM
        case Operator.VARIABLE | Operator.APPLY | Operator.NAMED:
            return _filled(node), _SUM if _LOOSE.search(_outside(_template(node)[0])) else _ATOM
        case Operator.NEG:
            return f"-{latex(args[0], _PRODUCT)}", _SUM
        case Operator.DIV:
            return rf"\frac{{{latex(args[0])}}}{{{latex(args[1])}}}", _PRODUCT
        case Operator.POW if node.exponent == 1:
            return _typeset(args[0])
        case Operator.POW | Operator.TRANSPOSE | Operator.INVERSE:
            power = {Operator.TRANSPOSE: r"\mathsf{T}", Operator.INVERSE: -1}.get(op, node.data)
            return f"{_base(args[0], '^')}^{{{power}}}", _POWER
        case Operator.ENTRY:
            return f"{_base(args[0], '_')}_{{{','.join(map(latex, args[1:]))}}}", _ATOM
        case Operator.COLUMN:
            return rf"{_base(args[0], '_')}_{{[\cdot,{latex(args[1])}]}}", _ATOM
        case Operator.DIAG:
            return rf"\mathrm{{diag}}{_bracketed(latex(args[0]))}", _ATOM
        case Operator.SQRT:
            return rf"\sqrt{{{latex(args[0])}}}", _ATOM
        case Operator.SAME:
            # Without the braces, a matrix would take it for an optional argument.
            return f"{{[{latex(args[0])} = {latex(args[1])}]}}", _ATOM
        case Operator.CELLS:
            return _cells(node), _ATOM
        case Operator.WHEN:
            condition, then, otherwise = map(latex, args)
            body = rf"{then} & \text{{if }} {condition} \\ {otherwise} & \text{{otherwise}}"
            return rf"\begin{{cases}}{body}\end{{cases}}", _SUM
        case Operator.SUM | Operator.MIN | Operator.MAX:
            tests = [each for each in node.formulas if each.args or each.op is not Operator.AND]
            where = "".join(rf",\; {latex(each)}" for each in tests)
            return rf"\{op}_{{{_bound(args[0])}{where}}} {latex(args[1], _PRODUCT)}", _SUM
        case Operator.AND | Operator.OR if not args:
            return (r"\text{true}" if op is Operator.AND else r"\text{false}"), _ATOM
        case Operator.AND | Operator.OR if len(args) == 1:
            return _typeset(args[0])
        case Operator.AND | Operator.OR:
            sign, strength = (r"\wedge", _AND) if op is Operator.AND else (r"\vee", _OR)
            parts = (latex(arg, strength if arg.op is op else _RELATION) for arg in args)
            return rf" \;{sign}\; ".join(parts), strength
        case Operator.EVERY | Operator.FORALL:
            names, scope = _quantified(node)
            return rf"\forall {names}:\; {latex(scope)}", _QUANTIFIER
        case Operator.NOT:
            return _negation(args[0])
    assert_never(op)


def _infix(node: Node) -> tuple[str, int]:
    sign, strength, left, right = _INFIX[node.op]
    return f"{latex(node.args[0], left)} {sign} {latex(node.args[1], right)}", strength


def _cells(node: Node) -> str:
    cells, width = list(map(latex, node.terms)), max(node.shape[1], 1)
    # The first block stands for all the non-aliased states, which its indices run over.
    over = (latex(k) for k, dim in zip(node.states, node.shape, strict=True) if dim != Dim.ONE)
    cells[0] = rf"{_bracketed(cells[0])}_{{{','.join(over)} \in [n-2]}}"
    rows = (" & ".join(cells[k : k + width]) for k in range(0, len(cells), width))
    return r"\begin{pmatrix}" + r" \\ ".join(rows) + r"\end{pmatrix}"


def _negation(inner: Node) -> tuple[str, int]:
    if inner.op is Operator.EQ:
        return rf"{latex(inner.args[0])} \ne {latex(inner.args[1])}", _RELATION
    if inner.op is Operator.NOT:
        return _typeset(inner.args[0])
    if inner.op in (Operator.EVERY, Operator.FORALL):
        names, body = _quantified(inner)
        return rf"\exists {names}:\; {_negation(body)[0]}", _QUANTIFIER
    return rf"\neg({latex(inner)})", _RELATION


def _quantified(node: Node) -> tuple[str, Node]:
    """The names of a run of quantifiers over one range, and the statement under them."""
    name, body = node.args
    if body.op is node.op and [e.dim for e in body.states] == [e.dim for e in node.states]:
        names, body = _quantified(body)
        return f"{latex(name)}, {names}", body
    return _bound(name), body


def _bracketed(text: str) -> str:
    return rf"\left({text}\right)" if _TALL.search(text) else f"({text})"


def _bound(name: Node) -> str:
    return latex(name) + (rf" \in {_RANGE[name.dim]}" if isinstance(name, Index) else "")


def _base(node: Node, script: str) -> str:
    """`node` ready to take a subscript or a superscript, which LaTeX allows only once."""
    text, strength = _typeset(node)
    applied = node.op in (Operator.NAMED, Operator.APPLY) and _written(node) and "(" in text
    if script in text or (node.shape != SCALAR and applied) or strength < _ATOM:
        return _bracketed(text)
    return text if len(text) == 1 else f"{{{text}}}"


def _filled(node: Node) -> str:
    template, args = _template(node)
    places = {f"#{place}": arg for place, arg in enumerate(args, 1)}
    if missing := set(re.findall(r"#\d", template)) - places.keys():
        raise ShapeError(f"“{template}”, from {node.place}, has no argument {min(missing)}")

    def argument(found: re.Match[str]) -> str:
        before, after = template[: found.start()], template[found.end() :]
        enclosed = _OPENS.search(before) and _CLOSES.match(after) and (before + after).strip()
        alone = enclosed or before.endswith(("_", "^"))
        return f"{{{latex(places[found[0]], _QUANTIFIER if alone else _ATOM)}}}"

    return re.sub(r"#\d", argument, template)


def _outside(text: str) -> str:
    """`text` less all that stands in brackets or bars."""
    inner = re.sub(r"\{[^{}]*\}|\([^()]*\)|\[[^][]*\]|\|[^|]*\|", "", text)
    return text if inner == text else _outside(inner)
