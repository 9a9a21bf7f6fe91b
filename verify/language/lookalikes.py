"""Refuses a statement in which a reader could take one thing for another."""

import re
from collections.abc import Callable
from functools import cache

from verify.language.builders import index, total
from verify.language.latex import latex
from verify.language.operators import Dim, Operator, ShapeError
from verify.language.substitution import written_out
from verify.language.terms import Node, n

_INVISIBLE = re.compile(r"\\(?:left|right|mathit|mathrm|q?quad)(?![A-Za-z])|\\[,;:! ]|[\s{}~]")
# The last state and the number of states are one number.
_SAME: dict[Node, Node] = {total(index("z", Dim.STATES), 1): n}


@cache
def _appearance(node: Node, shown: Callable[[str], str]) -> str:
    return _INVISIBLE.sub("", shown(latex(node)))


def refuse_lookalikes(root: Node, shown: Callable[[str], str] = str) -> None:
    """Raise unless each name in `root`, its definitions included, is `shown` like nothing else."""
    by_appearance: dict[str, dict[Node, None]] = {"n": {n: None}}
    for node in root.walk():
        if node.place and not re.search(r"[^\W\d]|\|", _appearance(node, str)):
            raise ShapeError(f"the name “{latex(node)}”, from {node.place}, has no letter in it")
        # X¹ and the like print as X, and are X.
        itself = node.place or all(latex(part) != latex(node) for part in node.args)
        for each in [node] * bool(itself) + list(node.bound):
            by_appearance.setdefault(_appearance(each, shown), {})[each] = None
        visible: dict[str, Node] = {}
        for each in (*node.indices, *node.bound, *node.variables):
            _tell_apart(visible.setdefault(_appearance(each, shown), each), each)
    for alike in by_appearance.values():
        for name, other in ((name, other) for name in alike if name.place for other in alike):
            # An index may share its letter with a variable where no part of `root` sees both.
            if {Operator.INDEX} != {name.op, other.op} - {Operator.VARIABLE}:
                _tell_apart(name, other)


def _tell_apart(name: Node, other: Node) -> None:
    if name is not other and len({_SAME.get(x, x) for x in map(written_out, (name, other))}) > 1:
        raise ShapeError(
            f"two different things print as “{latex(name)}”: one from {name.place}, "
            f"and one from {other.place or 'the formula itself'}"
        )
