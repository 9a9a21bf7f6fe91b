"""ahmm notation, and the page that it writes."""

import importlib

from tests.command import ROOT, ahmm
from verify.language.terms import Node
from verify.proving.notation_reference import pages


def test_the_page_is_current():
    page = (ROOT / "docs" / "notation.md").read_text(encoding="utf-8")
    assert page == ahmm("notation", "--markdown").stdout, "ahmm notation --markdown writes it anew"


def test_every_symbol_is_listed_under_a_name_that_imports():
    modules = {page.module: vars(importlib.import_module(page.module)) for page in pages()}
    listed = {e.name: modules[p.module].get(e.name) for p in pages() for e in p.entries}
    nodes = {name for names in modules.values() for name, v in names.items() if isinstance(v, Node)}
    assert {name for name in nodes - listed.keys() if name[0] != "_"} <= {"i", "j", "n", "T", "Y"}
    assert all(value is not None for name, value in listed.items() if name.isidentifier())


def test_a_word_finds_a_name_or_a_symbol():
    found = ahmm("notation", "κ").stdout
    assert "verify.claims.notation.chain" in found
    assert "κ := (α_(n-1) - β) P(n̅|n-1)" in found
    assert "pi_0" not in found
    assert ahmm("notation", "no such thing").returncode == 2
