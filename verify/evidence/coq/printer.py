"""Writes a tree in Coq. Whoever does not read the statements that it writes has to trust it."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeAlias, assert_never

from verify.evidence.coq.meanings import MEANINGS, TYPES
from verify.evidence.coq.names import identifier, spelled
from verify.evidence.coq.notation import Patterns
from verify.language.operators import SCALAR, Dim, Operator
from verify.language.terms import Formula, Index, Node, Symbol, Term, n

Scope: TypeAlias = Mapping[Index, str]
"""What to write for some free indices."""

AXES = ("unit", "plain", "merged", "state", "nat")
# Coq's levels: a lower one binds more tightly.
ATOM, APPLICATION, POWER, SCALING, PRODUCT, SUM = 8, 10, 30, 39, 40, 50
RELATION, NEGATION, CONJUNCTION, DISJUNCTION, IFF, IMPLICATION, BINDER = 70, 75, 80, 85, 95, 99, 200
SIGNS = {"eq": "=", "le": "<=", "lt": "<", "ge": ">=", "gt": ">"}

_MEANINGS = {s: (module, m) for module, table in MEANINGS.items() for s, m in table.items()}
_TYPES: dict[Node, tuple[str, str]] = {
    v: (module, text) for module, table in TYPES.items() for v, text in table.items()
}


class NoCertificate(Exception):
    """Coq cannot be given this statement, or no proof of it was found. That refutes nothing."""


class Unknown(NamedTuple):
    """A function or a predicate that has no meaning in Coq, at one type."""

    symbol: Symbol
    kind: str

    @property
    def name(self) -> str:
        return self.symbol.name


Parameter: TypeAlias = Node | Unknown


def kind(node: Parameter) -> str:
    """Its type in Coq."""
    if isinstance(node, Unknown):
        return node.kind
    if isinstance(node, Formula):
        return "Prop"
    if isinstance(node, Index):
        return AXES[node.dim]
    if node in _TYPES:
        return _TYPES[node][1]
    return "R" if node.shape == SCALAR else f"mat {AXES[node.shape[0]]} {AXES[node.shape[1]]}"


def another(variable: Term) -> Term:
    """A new variable of its type."""
    new = Term.make(Operator.VARIABLE, data=replace(variable.symbol))
    if variable in _TYPES:
        _TYPES[new] = _TYPES[variable]
    return new


def _unknown(node: Node) -> Unknown:
    bound = "".join(f"{kind(each)} -> " for each in node.bound)
    kinds = ("state" if isinstance(each, Index) else kind(each) for each in node.args)
    arguments = (f"({bound}{each})" if bound else each for each in kinds)
    return Unknown(node.symbol, " -> ".join([*arguments, kind(node)]))


@cache
def parameters(node: Node) -> tuple[Parameter, ...]:
    """All that is free in `node`: unknown functions, variables and indices."""
    found = list(node.walk())
    unknowns = [_unknown(n) for n in found if n.op is Operator.APPLY and n.data not in _MEANINGS]
    variables = sorted((n for n in found if n in node.variables), key=lambda each: each.name)
    return (*dict.fromkeys(unknowns), *variables, *node.indices)


def modules_of(node: Node) -> set[str]:
    """The definitions that `node` needs."""
    found = list(node.walk())
    symbols = {_MEANINGS[n.symbol][0] for n in found if n.data in _MEANINGS}
    return symbols | {_TYPES[n][0] for n in found if n in _TYPES}


def number(value: Fraction) -> str:
    return str(value) if value.denominator == 1 and value >= 0 else f"({value})"


class Notation:
    """The definitions of one file, each after those that it uses. All its names end in `mark`."""

    def __init__(self, roots: Iterable[Node], taken: Iterable[str] = (), mark: str = "") -> None:
        self.mark = mark
        self._patterns = Patterns(roots)
        self._heads: dict[Node, tuple[str, list[Parameter]]] = {}
        self.taken = set(taken)
        self.definitions: dict[str, tuple[Node, str]] = {}

    def applied(self, node: Node, local: Iterable[str]) -> tuple[str, list[Parameter]]:
        """The definition that `node` is an instance of, and its arguments."""
        pattern, values = self._patterns.find(node)
        if pattern not in self._heads:
            shown = [each for each in dict.fromkeys(pattern.args[1:]) if each in values]
            every = [*(each for each in parameters(pattern) if each not in shown), *shown]
            inner = self.printer(pattern.body, local)
            body = inner.text(pattern.body, {}, BINDER)
            name = self._name(pattern, inner.local)
            self._heads[pattern] = name, every
            head = f"Definition {name}{inner.binders(every)} : {kind(pattern.body)} :="
            self.definitions[name] = pattern, f"{head}\n  {body}."
        name, every = self._heads[pattern]
        return name, [values[each] if isinstance(each, Node) else each for each in every]

    def printer(self, node: Node, outer: Iterable[str] = ()) -> "Printer":
        """One for `node`, whose text will stand among the names `outer`."""
        return Printer(self, outer)

    def _name(self, pattern: Node, *local: Container[str]) -> str:
        name = identifier(spelled(pattern.name), self.taken, *local, mark=self.mark)
        self.taken.add(name)
        return name


class Printer:
    """Gives each variable one name. Calling it gives text that can stand as an argument.

    No variable takes the name of a definition, or, if they are given, one of the `avoided`.
    """

    def __init__(
        self, notation: Notation, outer: Iterable[str] = (), avoided: Container[str] | None = None
    ) -> None:
        self.notation = notation
        self._avoided = notation.taken if avoided is None else avoided
        self.local = set(outer)
        self._names: dict[Parameter, str] = {}
        self._texts: dict[tuple[Node, tuple[str | None, ...]], tuple[str, int]] = {}

    def name(self, of: Parameter) -> str:
        if of not in self._names:
            taken = self._avoided, self._names.values()
            self._names[of] = identifier(of.name, *taken, mark=self.notation.mark)
            self.local.add(self._names[of])
        return self._names[of]

    def variables(self, words: Container[str]) -> list[Parameter]:
        """The variables and unknown functions that have one of these names."""
        named = (of for of, name in self._names.items() if name in words)
        return [each for each in named if not isinstance(each, Index)]

    def binders(self, names: Iterable[Parameter]) -> str:
        return "".join(f" ({self.name(each)} : {kind(each)})" for each in names)

    def __call__(self, node: Parameter, scope: Scope | None = None) -> str:
        return self.name(node) if isinstance(node, Unknown) else self.text(node, scope or {}, ATOM)

    def function(self, bound: Iterable[Node], body: Node, scope: Scope | None = None) -> str:
        """`body` as a function of the variables or indices `bound`."""
        bound = list(bound)
        inner = {index: at for index, at in (scope or {}).items() if index not in bound}
        if not bound:
            return self(body, inner)
        return f"(fun{self.binders(bound)} => {self.text(body, inner, BINDER)})"

    def text(self, node: Node, scope: Scope, level: int) -> str:
        key = node, tuple(map(scope.get, node.indices))
        if key not in self._texts:
            free = {index: scope[index] for index in node.indices if index in scope}
            self._texts[key] = self._written(node, free)
        text, own = self._texts[key]
        return text if own <= level else f"({text})"

    def _written(self, node: Node, scope: Scope) -> tuple[str, int]:
        op, args, scalar = node.op, node.args, node.shape == SCALAR
        inner = {index: at for index, at in scope.items() if index not in node.bound}

        def arg(place: int, level: int = ATOM) -> str:
            return self.text(args[place], inner, level)

        def infix(sign: str, level: int) -> tuple[str, int]:
            return f"{arg(0, level)} {sign} {arg(1, level - 1)}", level

        def scaled(factor: str, place: int) -> tuple[str, int]:
            return f"{factor} ⊙ {arg(place, SCALING)}", SCALING

        match op:
            case Operator.STATE:
                return "n" if node is n else "n_minus_1", 0
            case Operator.INDEX | Operator.VARIABLE:
                return next(iter(scope.values()), None) or self.name(node), 0
            case Operator.NUMBER:
                return number(node.number), 0
            case Operator.NAMED:
                name, arguments = self.notation.applied(node, self.local)
                self.local.add(name)
                written = [self(each, scope) for each in arguments]
                return " ".join([name, *written]), APPLICATION if written else 0
            case Operator.APPLY:
                return self._applied(node, scope), APPLICATION
            case Operator.ADD:
                return infix("+" if scalar else "⊕", SUM)
            case Operator.SUB:
                return infix("-" if scalar else "⊖", SUM)
            case Operator.NEG:
                return (f"- {arg(0, APPLICATION)}", PRODUCT) if scalar else scaled("(-1)", 0)
            case Operator.DIV:
                return infix("/", PRODUCT) if scalar else scaled(f"(/ {arg(1)})", 0)
            case Operator.MUL if args[0].shape == args[1].shape == SCALAR:
                return infix("*", PRODUCT)
            case Operator.MUL if SCALAR in (args[0].shape, args[1].shape):
                factor = int(args[1].shape == SCALAR)
                return scaled(arg(factor, APPLICATION), 1 - factor)
            case Operator.MUL:
                text, level = infix("·", PRODUCT)
                return (f"({text}) tt tt", APPLICATION) if scalar else (text, level)
            case Operator.POW if scalar:
                return f"{arg(0, APPLICATION)} ^ {node.exponent}", POWER
            case Operator.POW:
                return f"power {arg(0)} {node.exponent}", APPLICATION
            case Operator.TRANSPOSE:
                return (arg(0), ATOM) if scalar else (f"{arg(0)} ᵀ", APPLICATION)
            case Operator.SQRT | Operator.INVERSE | Operator.DIAG:
                return f"{op} {arg(0)}", APPLICATION
            case Operator.WHEN:
                return f"when {arg(0)} {arg(1)} {arg(2)}", APPLICATION
            case Operator.SAME:
                return f"δ {arg(0)} {arg(1)}", APPLICATION
            case Operator.ENTRY:
                at = iter(map(arg, range(1, len(args))))
                places = [next(at) if dim else "tt" for dim in args[0].shape]
                return " ".join([arg(0, APPLICATION), *places]), APPLICATION
            case Operator.COLUMN:
                return (
                    f"{arg(0)} tt {arg(1)}" if scalar else f"column {arg(0)} {arg(1)}",
                    APPLICATION,
                )
            case Operator.CELLS:
                return self._blocks(node, [arg(k, BINDER) for k in range(2, len(args))]), 0
            case Operator.SUM:
                return f"Σ {self.name(args[0])} : {kind(args[0])}, {arg(1, PRODUCT)}", SUM + 1
            case Operator.MIN | Operator.MAX:
                value, among = (self.function(args[:1], each, inner) for each in args[1:])
                return f"{op}imum {value} {among}", APPLICATION
            case Operator.EQ | Operator.LE | Operator.LT | Operator.GE | Operator.GT:
                if args[0].shape == SCALAR or op is Operator.EQ:
                    return f" {SIGNS[op]} ".join(self._sides(node, scope)), RELATION
                right = f"(filled {arg(1)})" if args[1].shape == SCALAR else arg(1)
                return f"entrywise R{op} {arg(0)} {right}", APPLICATION
            case Operator.NOT if args[0].op is Operator.EQ:
                return " <> ".join(self._sides(args[0], scope)), RELATION
            case Operator.NOT:
                return f"~ {arg(0, APPLICATION)}", NEGATION
            case Operator.AND:
                parts = [arg(k, NEGATION) for k in range(len(args))]
                return (" /\\ ".join(parts), CONJUNCTION) if parts else ("True", 0)
            case Operator.OR:
                parts = [arg(k, NEGATION) for k in range(len(args))]
                return (" \\/ ".join(parts), DISJUNCTION) if parts else ("False", 0)
            case Operator.IMPLIES:
                return f"{arg(0, DISJUNCTION)} -> {arg(1, DISJUNCTION)}", IMPLICATION
            case Operator.IFF:
                return f"{arg(0, DISJUNCTION)} <-> {arg(1, DISJUNCTION)}", IFF
            case Operator.EVERY | Operator.FORALL:
                body = arg(1, BINDER)
                nested = args[1].op in (Operator.EVERY, Operator.FORALL)
                rest = body.removeprefix("forall") if nested else f", {body}"
                return f"forall{self.binders(args[:1])}{rest}", BINDER
            case Operator.MISMATCH:
                raise NoCertificate("a product of shapes that do not fit has no value")
        assert_never(op)

    def _sides(self, relation: Node, scope: Scope) -> tuple[str, str]:
        left, right = relation.args
        if left.shape != right.shape:
            return self.text(left, scope, RELATION - 1), f"filled {self(right, scope)}"
        return self.text(left, scope, RELATION - 1), self.text(right, scope, RELATION - 1)

    def _blocks(self, node: Node, cells: list[str]) -> str:
        def along(dim: Dim, index: Index, parts: list[str]) -> str:
            if dim == Dim.ONE:
                return f"(fun _ : unit => {parts[0]})"
            if dim == Dim.NON_ALIASED:
                return f"(fun {self.name(index)} : plain => {parts[0]})"
            return f"⟦{self.name(index)} => {'; '.join(parts)}⟧"

        (rows, columns), (row, column) = node.shape, node.states
        if columns == Dim.ONE and rows > Dim.NON_ALIASED:
            return f"⟪{self.name(row)} => {'; '.join(cells)}⟫"
        width = max(columns, 1)
        lines = [along(columns, column, cells[k : k + width]) for k in range(0, len(cells), width)]
        return along(rows, row, lines)

    def _applied(self, node: Node, scope: Scope) -> str:
        arguments = [_Argument(self, node, each, scope) for each in node.args]
        if node.data not in _MEANINGS:
            return " ".join([self.name(_unknown(node)), *(f"{each:fun}" for each in arguments)])
        _, meaning = _MEANINGS[node.symbol]
        template = meaning if isinstance(meaning, str) else meaning.get(node.args[0].shape)
        try:
            return (template or "{missing}").format(*arguments)
        except LookupError:
            raise NoCertificate(f"'{node.name}' has no meaning for these arguments") from None


class _Argument(NamedTuple):
    printer: Printer
    of: Node
    value: Node
    scope: Scope

    def __format__(self, form: str) -> str:
        if form == "fun":
            return self.printer.function(self.of.bound, self.value, self.scope)
        if any(isinstance(each, Term) and each in self.value.variables for each in self.of.bound):
            raise NoCertificate(f"this argument of '{self.of.name}' has to be a constant")
        return self.printer(self.value, self.scope)
