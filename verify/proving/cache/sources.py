"""Digests of the project's own source, and of the versions of what it runs on."""

import ast
import hashlib
import platform
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from importlib.util import resolve_name
from pathlib import Path

import verify

_ROOT = Path(verify.__file__).parent.parent
CLAIMS = "verify.claims"
MACHINERY = (
    "numeric",
    *(f"verify.{name}" for name in ("language", "kernel", "results", "system")),
    *(f"verify.{name}" for name in ("oracles", "strategies", "proving")),
)
"""Every package below the claims. A change to any of them makes every check run again."""
_LIBRARIES = "hypothesis mpmath msgspec numba numpy python-flint scipy sympy z3-solver"


def is_within(module: str, *packages: str) -> bool:
    return any(module == each or module.startswith(f"{each}.") for each in packages)


@cache
def machinery() -> bytes:
    platform_and_libraries = [sys.version, platform.machine(), *map(version, _LIBRARIES.split())]
    return _digest(_files(*MACHINERY)) + repr(platform_and_libraries).encode()


@cache
def with_imports(module: str) -> bytes:
    """Of a module of the paper's claims, and all those that it imports, inside functions too."""
    found, waiting = set[Path](), [module]
    while waiting:
        name = waiting.pop()
        if (file := _claim_modules().get(name)) and file not in found:
            found.add(file)
            waiting += [name.rpartition(".")[0], *_imported(file)]
    return _digest(sorted(found))


def changed_since_import() -> bool:
    """If so, the code that is running may not be the code that the digests were taken of."""
    try:
        return any(f.stat().st_ctime >= verify.IMPORTED_AT for f in _files(*MACHINERY, CLAIMS))
    except OSError:
        return True


@cache
def _files(*packages: str) -> list[Path]:
    """A stub counts, since it says what a package loads lazily."""
    folders = (_ROOT.joinpath(*each.split(".")) for each in packages)
    return sorted(f for each in folders for f in each.rglob("*.py*") if f.suffix in (".py", ".pyi"))


@cache
def _claim_modules() -> dict[str, Path]:
    return {_dotted(f.with_suffix("")).removesuffix(".__init__"): f for f in _files(CLAIMS)}


def _dotted(path: Path) -> str:
    return ".".join(path.relative_to(_ROOT).parts)


def _digest(files: Iterable[Path]) -> bytes:
    return hashlib.sha256(b"".join(map(_file_digest, files))).digest()


@cache
def _file_digest(file: Path) -> bytes:
    return hashlib.sha256(f"{_dotted(file)}\n".encode() + file.read_bytes()).digest()


@cache
def _imported(file: Path) -> list[str]:
    """Every name that may be a module which `file` imports."""
    names: list[str] = []
    for node in _statements(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), _dotted(file.parent))
            names += [source, *(f"{source}.{alias.name}" for alias in node.names)]
    return names


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but not into expressions, which are most of a claim and import nothing."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child)
