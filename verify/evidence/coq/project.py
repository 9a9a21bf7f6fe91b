"""A folder of Coq files, which `coqc` checks here and `make` checks anywhere."""

import fcntl
import graphlib
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from numeric.errors import InputError
from numeric.io.atomic import write_whole
from verify.evidence.coq import compiler, library
from verify.system.endings import Unfinished

STATEMENTS, CLAIMS, CERTIFICATE = "Statements", "Claims", "Certificate"
_MARK = "Written by ahmm certify"
_ASSUMPTIONS = "assumptions.out"
_BUILT = [
    *(
        f"{folder}*.{suffix}"
        for folder in ("", "library/", "proofs/")
        for suffix in ("vo", "vok", "vos", "checked")
    ),
    *(_ASSUMPTIONS, "joined.out", "parts.out"),
]
"""The files that carry no mark of who wrote them."""


class Project:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def require_room(self) -> None:
        for path in self.folder / "Makefile", *map(self.path, (STATEMENTS, CLAIMS, CERTIFICATE)):
            _require_ours(path)
        if not _first_line(self.path(STATEMENTS)):
            for path in (path for pattern in _BUILT for path in self.folder.glob(pattern)):
                raise _foreign(path)

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Two runs in one folder would each read what Coq said about the other's statements."""
        self.require_room()
        self.folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"another ahmm certify is at work in {self.folder}") from None
            yield
        finally:
            os.close(descriptor)

    def path(self, module: str) -> Path:
        if module in (STATEMENTS, CLAIMS, CERTIFICATE):
            return self.folder / f"{module}.v"
        return (
            self.folder / ("library" if module in library.modules() else "proofs") / f"{module}.v"
        )

    def has(self, module: str, key: str) -> bool:
        """Whether the module was written for this `key`."""
        return _first_line(self.path(module)) == _heading(key)

    def write(self, module: str, text: str, key: str = "") -> None:
        _update(self.path(module), _heading(key) + text)

    def discard(self, module: str) -> None:
        """Keep a file that Coq rejected for reading, under a name that no later run reuses."""
        _require_ours(rejected := self.path(module).with_suffix(".rejected"))
        self.path(module).replace(rejected)

    def graph(self, targets: Iterable[str]) -> dict[str, list[str]]:
        """What each module under `targets` loads. The library's are written as they are met."""
        graph: dict[str, list[str]] = {}
        waiting = list(targets)
        while waiting:
            if (module := waiting.pop()) not in graph:
                if module in library.modules():
                    self.write(module, library.modules()[module])
                graph[module] = library.required(self.path(module).read_text("utf-8"))
                waiting += graph[module]
        return graph

    def write_makefile(self) -> None:
        def built(module: str, suffix: str = ".vo") -> str:
            return self.path(module).relative_to(self.folder).with_suffix(suffix).as_posix()

        parts = " ".join(built(each, ".v") for each in (*library.DEFINITIONS, CLAIMS))
        rules = (
            " ".join([f"{built(module)}:", built(module, ".v"), *map(built, loads)])
            for module, loads in sorted(self.graph([CERTIFICATE]).items())
        )
        lines = [
            f"# {_MARK}. `make -j` checks it with Coq alone.",
            r"NAMES = sed -n '/^End Notation\./,$$ s/^Definition \([^ ]*\) .*/\1/p'",
            f"all: joined.out {CERTIFICATE}.vo\n\t@cat {_ASSUMPTIONS}",
            f"\t@for name in `$(NAMES) {STATEMENTS}.v`; do \\",
            f'\t  grep -q "^Theorem $$name :" {CERTIFICATE}.v || echo "NOT CERTIFIED: $$name"; \\',
            "\tdone\n",
            "# Coq reads Statements.v in four parts, so that a new claim rebuilds no proof.",
            r"TEXT = grep -h -v -x -e 'From AHMM Require Export [A-Za-z]*\.'"
            rf" -e '(\* {_MARK}\. \*)'",
            f"joined.out: {STATEMENTS}.v {parts}",
            f"\t$(TEXT) {parts} > parts.out",
            f"\t$(TEXT) {STATEMENTS}.v | cmp - parts.out && mv parts.out $@\n",
            f"clean:\n\trm -f {' '.join(_BUILT)}\n",
            f"%.vo: %.v\n\t{' '.join(compiler.command())} $<\n",
            *rules,
        ]
        _update(self.folder / "Makefile", "\n".join(lines) + "\n")

    def check(
        self,
        targets: Iterable[str],
        version: str,
        jobs: int,
        on_progress: Callable[[int, int], None],
    ) -> dict[str, str]:
        """Compile what is out of date. Returns Coq's complaint about each module that it rejects,
        and an empty one for each that loads such a module."""
        graph = self.graph(targets)
        self._require_no_namesake(graph)
        order = graphlib.TopologicalSorter(graph)
        order.prepare()
        failed: dict[str, str] = {}
        inputs: dict[str, str] = {}
        seals: dict[str, str] = {}
        waiting: list[str] = []
        with compiler.Compilers() as compilers:
            while order.is_active():
                waiting += order.get_ready()
                if waiting and len(compilers.running) < jobs:
                    module = waiting.pop(0)
                    if failed.keys() & graph[module]:
                        failed[module] = ""
                    else:
                        loaded = (seals[each].encode() for each in graph[module])
                        source = self.path(module)
                        inputs[module] = _hashed(version.encode(), source.read_bytes(), *loaded)
                        seal = self._seal(module, inputs[module])
                        if _content(source.with_suffix(".checked")) != seal.encode():
                            file = source.relative_to(self.folder)
                            compilers.start(module, self.folder, file)
                            continue
                        seals[module] = seal
                else:
                    module, complaint = compilers.finished()
                    if complaint:
                        failed[module] = complaint
                    else:
                        seals[module] = self._seal(module, inputs[module])
                        write_whole(self.path(module).with_suffix(".checked"), seals[module])
                order.done(module)
                on_progress(len(seals) + len(failed), len(graph))
        return failed

    def _seal(self, module: str, inputs: str) -> str:
        """Ties what Coq wrote to all that it read, so that no date has to be believed."""
        outputs = [self.path(module).with_suffix(".vo")]
        outputs += [self.folder / _ASSUMPTIONS] * (module == CERTIFICATE)
        return _hashed(inputs.encode(), *map(_content, outputs))

    def _require_no_namesake(self, modules: Iterable[str]) -> None:
        """Coq finds a module by the last part of its name, in any folder of the project."""
        own = {module: self.path(module).with_suffix(".vo") for module in modules}
        for path in self.folder.rglob("*.vo"):
            if own.get(path.stem, path) != path:
                raise InputError(f"Coq could load {path} in place of {own[path.stem]}; remove it")

    def assumptions(self) -> str:
        """What Coq printed about the whole certificate."""
        return (self.folder / _ASSUMPTIONS).read_text("utf-8")

    def assumptions_of(self, theorems: Sequence[str]) -> list[str]:
        """The same about each of its theorems, which takes longer."""
        lines = [f"From AHMM Require {CERTIFICATE}."]
        lines += (
            f'Redirect "{k}" Print Assumptions AHMM.{CERTIFICATE}.{name}.'
            for k, name in enumerate(theorems)
        )
        with tempfile.TemporaryDirectory() as scratch, compiler.Compilers() as compilers:
            (file := Path(scratch, "Query.v")).write_text("\n".join(lines), "utf-8")
            compilers.start(file.name, file.parent, file, str(self.folder.absolute()))
            if complaint := compilers.finished()[1]:
                raise Unfinished(
                    f"Coq does not list the axioms, so there is no result:\n{complaint}"
                )
            return [Path(scratch, f"{k}.out").read_text("utf-8") for k in range(len(theorems))]


def _hashed(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in parts)).hexdigest()


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _heading(key: str) -> str:
    return f"(* {_MARK}{key and ' for '}{key}. *)\n"


def _first_line(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open(encoding="utf-8", errors="replace") as stream:
        return stream.readline(200)


def _foreign(path: Path) -> InputError:
    return InputError(f"{path} was not written by ahmm certify; choose another folder")


def _require_ours(path: Path) -> None:
    line = _first_line(path)
    if path.is_dir() or (line and not line.startswith((f"(* {_MARK}", f"# {_MARK}"))):
        raise _foreign(path)


def _update(path: Path, text: str) -> None:
    """A file that is as it should be keeps its date, so that `make` builds nothing again for it."""
    _require_ours(path)
    if _content(path) != text.encode():
        write_whole(path, text)
