"""`numeric` stands alone, and no module of either package imports itself through others."""

import ast
import graphlib

from tests.command import ROOT

FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("numeric", "verify")
    for path in (ROOT / package).rglob("*.py")
}


def imports(module):
    """The project's modules that one imports anywhere, inside functions too."""
    found = set()
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            named = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in FILES else node.module for name in named}
    return found & FILES.keys()


def test_no_import_cycle():
    order = graphlib.TopologicalSorter({module: imports(module) for module in FILES})
    assert len(list(order.static_order())) == len(FILES)


def test_numeric_imports_nothing_from_verify():
    used = {name for module in FILES if module.startswith("numeric") for name in imports(module)}
    assert [name for name in used if not name.startswith("numeric")] == []
