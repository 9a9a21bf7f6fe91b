"""The layers of docs/architecture.md, and the size of what has to be trusted."""

import ast
import graphlib
import re
from collections import Counter

import pytest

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


# What each layer may import.
LAYERS = {
    "numeric": "",
    "language": "",
    "kernel": "language",
    "results": "",
    "system": "numeric",
    "oracles": "numeric",
    "strategies": "numeric oracles",
    "proving": "numeric language kernel results system oracles",
    "claims": "numeric language kernel results oracles strategies proving",
    "figures": "numeric language results proving claims",
    "evidence": "numeric language kernel results system oracles proving claims",
    "conformance": "numeric system oracles strategies",
    "report": "numeric results system conformance",
    "cli": "numeric results system proving figures evidence conformance report",
    "__main__": "cli",
}
TRUSTED = [path for module, path in FILES.items() if re.match(r"verify\.(language|kernel)", module)]


def layer(module):
    return module.removeprefix("verify.").split(".")[0]


def imported_by(name):
    """What the modules of one layer import from the others. `verify` itself is under them all."""
    inside = {module for module in FILES if layer(module) == name}
    return {each for module in inside for each in imports(module)} - inside - {"verify"}


def test_every_module_is_in_a_layer_and_the_layers_are_in_order():
    assert {layer(module) for module in FILES} - {"verify"} == set(LAYERS)
    names = list(LAYERS)
    assert all(set(LAYERS[name].split()) <= set(names[:k]) for k, name in enumerate(names))


@pytest.mark.parametrize("name", LAYERS)
def test_no_import_runs_back_up(name):
    assert {each for each in imported_by(name) if layer(each) not in LAYERS[name].split()} == set()


def test_a_report_is_made_from_saved_results_alone():
    others = {each for each in imported_by("report") if layer(each) not in ("results", "system")}
    assert others <= {
        "numeric.errors",
        "verify.conformance.results",
        "verify.conformance.explanation",
    }


def test_the_trusted_code_is_small_and_imports_nothing_by_name():
    sources = [path.read_text(encoding="utf-8") for path in TRUSTED]
    assert sum(source.count("\n") for source in sources) <= 2_500
    assert not any(re.search(r"importlib|__import__|type: ignore", source) for source in sources)


def test_the_manual_lists_each_trusted_file():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    listed = {name: int(size) for name, size in re.findall(r"`(\w+/\w+\.py)` \| (\d+) \|", page)}
    sizes = {
        f"{path.parent.name}/{path.name}": round(path.read_text(encoding="utf-8").count("\n"), -1)
        for path in TRUSTED
        if path.stem != "__init__"
    }
    assert listed == sizes


def test_no_folder_holds_more_than_20_modules():
    counts = Counter(path.parent for path in FILES.values())
    assert {folder: count for folder, count in counts.items() if count > 20} == {}
