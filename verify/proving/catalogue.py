"""Finds the claims, the paper's and a user's, and selects among them."""

import ast
import difflib
import fnmatch
import importlib
import re
import runpy
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from uuid import UUID

from numeric.errors import InputError
from verify.kernel.facts import Citation, Classical
from verify.language.lookalikes import refuse_lookalikes
from verify.language.operators import ShapeError
from verify.language.terms import Node
from verify.proving.cache import patches
from verify.proving.claim import Claim, Section, recording
from verify.proving.evaluation.exact import Case
from verify.proving.finding import Finding
from verify.results.plain_math import plain

_PAPER = "verify.claims"
MAX_DEPTH = 200
"""Of a user's statement. Printing or evaluating a deeper one would overflow Python's stack."""
_neighbours: dict[Path, dict[str, ModuleType]] = {}


@cache
def paper() -> tuple[Claim, ...]:
    """Every claim of the paper, in its order."""
    names = importlib.import_module(_PAPER).IN_ORDER
    modules = [vars(importlib.import_module(f"{_PAPER}.{name}")) for name in names]
    return tuple(claim for section in _sections(modules) for claim in section.claims)


def cite(id: str) -> Claim:
    """The paper's claim with this id, or the only one that covers this label."""
    found = [by_id()[id]] if id in by_id() else _matching(id, paper())
    if len(found) > 1:
        ids = ", ".join(claim.id for claim in found)
        raise InputError(f"{id} is {len(found)} claims; cite one of {ids}")
    return found[0]


@cache
def findings() -> tuple[Finding, ...]:
    """What is wrong with the paper, in page order."""
    return tuple(importlib.import_module(f"{_PAPER}.findings").FINDINGS)


@cache
def usual_examples() -> list[Case]:
    """Models that meet the paper's usual hypotheses, which z3 alone seldom does."""
    return [Case(importlib.import_module(f"{_PAPER}.draws").SECTION_6)]


@cache
def classical_results() -> frozenset[Classical[...]]:
    """The one list of results that a claim may take on trust without assuming them."""
    return frozenset(importlib.import_module(f"{_PAPER}.classical.library").RESULTS)


@lru_cache(maxsize=1)
def begin(run: UUID) -> None:
    """Have a user's files read again, since a process may outlive an edit. Once for each `run`."""
    _unload_neighbours()
    _neighbours.clear()
    _made_by.cache_clear()
    by_id.cache_clear()
    importlib.invalidate_caches()


def _unload_neighbours() -> None:
    for name, module in [pair for each in _neighbours.values() for pair in each.items()]:
        if sys.modules.get(name) is module:
            del sys.modules[name]


@contextmanager
def _beside(folder: Path) -> Iterator[None]:
    """Imports find the modules of `folder`, and none that another folder has of the same name."""
    _unload_neighbours()
    before = set(sys.modules)
    sys.modules.update(_neighbours.get(folder, {}))
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        local = {each.stem for each in folder.iterdir()} - {"numeric", "verify"}
        _neighbours[folder] = {
            name: module
            for name, module in list(sys.modules.items())
            if name not in before and name.partition(".")[0] in local
            if folder in Path(getattr(module, "__file__", None) or folder / name).parents
        }


@cache
def _made_by(path: str) -> dict[Claim, Path]:
    """All the claims that running a file makes or names, each with the file that it is from."""
    if not Path(path).is_file():
        raise InputError(f"there is no file {path}")
    known, own = set(paper()), Path(path).resolve()
    try:
        with patches.watching(path), _beside(own.parent), recording() as made:
            namespace = runpy.run_path(path, run_name="claims")
            # A plan that is given as a function runs here, and may make claims of its own.
            planned: dict[Claim, object] = {}
            while waiting := [claim for claim in made if claim not in planned]:
                planned |= {claim: claim.uses for claim in waiting}
    except (Exception, SystemExit) as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
        line = f", line {frames[-1].lineno}" if frames else ""
        raise InputError(f"{path}{line}: {type(error).__name__}: {error}") from None
    for claim in made:
        _refuse_deep(claim)
    named = [each for each in namespace.values() if isinstance(each, Claim)]
    found = {claim: Path(file).resolve() for claim, file in made.items()}
    found |= dict.fromkeys([*named, *(c for s in _sections([namespace]) for c in s.claims)], own)
    if found.keys() <= known:
        raise InputError(f"{path} makes no claim; see examples/my_lemma.py for one that does")
    return {claim: file for claim, file in found.items() if claim not in known}


def _refuse_deep(claim: Claim) -> None:
    level: set[Node] = {claim.printed.formula, claim.corrected.formula}
    for _ in range(MAX_DEPTH):
        level = {arg for node in level for arg in node.args}
    if level:
        raise InputError(
            f"{claim.place}: {claim.id} is nested over {MAX_DEPTH} deep, and each term of a sum or "
            "a product is one level; use total(), or put parts of it in brackets"
        )


def from_file(path: str, files: Sequence[str] = ()) -> list[Claim]:
    """The claims of a user's file. Like a script it may import its neighbours, and their claims
    count as its own, unless such a neighbour is one of the `files` itself."""
    others = {Path(each).resolve() for each in files} - {Path(path).resolve()}
    return [claim for claim, file in _made_by(path).items() if file not in others]


def title_of(files: Sequence[str]) -> str:
    """The first line of each file's docstring, or else its name."""
    docstrings = (ast.get_docstring(ast.parse(Path(each).read_bytes())) for each in files)
    titles = (
        text.splitlines()[0].rstrip(".") if text else f"The claims of {Path(each).name}"
        for each, text in zip(files, docstrings, strict=True)
    )
    return "; ".join(titles)


def _sections(namespaces: Iterable[Mapping[str, object]]) -> list[Section]:
    values = (value for namespace in namespaces for value in namespace.values())
    return list(dict.fromkeys(value for value in values if isinstance(value, Section)))


@cache
def by_id(files: tuple[str, ...] = ()) -> dict[str, Claim]:
    """The paper's claims, then those of `files`."""
    claims: dict[str, Claim] = {}
    for claim in (*paper(), *(claim for path in files for claim in from_file(path, files))):
        if claims.setdefault(claim.id, claim) is not claim:
            raise InputError(f"two claims have the id {claim.id}")
    return claims


def files_in(selectors: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for each in selectors if each.endswith(".py")))


def select(selectors: Sequence[str]) -> list[Claim]:
    """The claims that ids, labels, sections, globs and files name; the paper's if there are none.

    Beside a file, the other selectors choose among its claims, if they name any of them.
    """
    files = files_in(selectors)
    claims = list(by_id(files).values())
    chosen = {c for each in selectors if each not in files for c in _matching(each, claims)}
    for path in files:
        if chosen.isdisjoint(own := from_file(path, files)):
            chosen.update(own)
    return [claim for claim in claims if claim in chosen or not selectors]


def with_support(claims: Iterable[Claim], known: Mapping[str, Claim]) -> list[Claim]:
    """`claims` and all that they use, each after those it uses."""
    ordered: dict[Claim, None] = {}

    def visit(claim: Claim, above: tuple[Claim, ...] = ()) -> None:
        if claim in above:
            circle = " → ".join(each.id for each in (*above[above.index(claim) :], claim))
            raise InputError(f"these claims use each other in a circle: {circle}")
        if claim not in ordered:
            for used in claim.uses:
                if used not in known:
                    raise InputError(f"{claim.id} uses {used}, which none of these files states")
                visit(known[used], (*above, claim))
            _refuse_if_misleading(claim, known)
            ordered[claim] = None

    for claim in claims:
        visit(claim)
    return list(ordered)


def _refuse_if_misleading(claim: Claim, known: Mapping[str, Claim]) -> None:
    for cited in (fact.reason for fact in (claim.proof.facts if claim.proof else ())):
        # A theorem names its lemmas by id, so the id must belong to what the proof relies on.
        if isinstance(cited, Citation) and cited.sequent != known[cited.claim].corrected:
            raise InputError(f"{claim.id} uses a second claim with the id {cited.claim}")
    try:
        for sequent in dict.fromkeys([claim.printed, claim.corrected]):
            refuse_lookalikes(sequent.formula)
            if claim not in paper():
                refuse_lookalikes(sequent.formula, plain)
    except ShapeError as error:
        raise InputError(f"in {claim.id}, {error}") from None


def _matching(selector: str, claims: Sequence[Claim]) -> list[Claim]:
    def names(claim: Claim) -> list[str]:
        return [claim.id, *claim.covers, claim.section, claim.section.split(".")[0]]

    pattern = re.compile(fnmatch.translate(selector), re.IGNORECASE)
    found = [claim for claim in claims if any(map(pattern.match, names(claim)))]
    if not found:
        known = sorted({name for claim in claims for name in names(claim)})
        nearest = ", ".join(difflib.get_close_matches(selector.lower(), known, cutoff=0.3))
        hint = f"Did you mean {nearest}?" if nearest else "`ahmm list` shows them all."
        raise InputError(f"no claim or section is called {selector!r}. {hint}")
    return found
