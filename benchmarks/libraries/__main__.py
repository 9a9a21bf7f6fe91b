"""Installs each library, runs the conformance suite on it, and writes one page. It takes minutes.

It exits 1 if the failed checks differ between seeds, or are not those that the scripts confirm.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.libraries.environments import installed, require_installer
from benchmarks.libraries.manifest import FOLDER, read_manifest
from benchmarks.libraries.page import TITLE, page
from benchmarks.libraries.survey import survey
from numeric.errors import InputError
from verify.conformance.wire.adapter import BrokenAdapter
from verify.system.authorship import FileKind
from verify.system.output_files import OutputFiles

PAGE = FOLDER.parents[1] / "reports" / "libraries.md"
_KIND = FileKind("page of libraries", lambda head: head.startswith(TITLE.encode()))


def main() -> int:
    libraries = read_manifest()
    parser = argparse.ArgumentParser("python -m benchmarks.libraries", description=__doc__)
    parser.add_argument("--only", action="append", choices=libraries, help="needs --out")
    parser.add_argument("--seeds", type=int, default=10, metavar="N")
    parser.add_argument("--environments", type=Path, default="ahmm-libraries", metavar="DIR")
    parser.add_argument("--out", type=Path, metavar="FILE", help="by default reports/libraries.md")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    if options.only and not options.out:
        parser.error("with --only, give --out: the page under reports/ has every library")
    chosen = {name: libraries[name] for name in options.only or libraries}
    out, surveys = options.out or PAGE, {}
    try:
        file = OutputFiles().reserve(out, _KIND)
        for name, library in chosen.items():
            require_installer(name, library)
        for name, library in chosen.items():
            interpreter = installed(library, options.environments / f"ahmm-{name.lower()}")
            surveys[name] = survey(library, interpreter, options.seeds)
            print(f"{name}:", *surveys[name].discrepancies() or ["as listed"], flush=True)
    except (InputError, BrokenAdapter) as error:
        parser.exit(2, f"{error}\n")
    file.write(page(surveys, options.seeds, out.parent))
    print(f"Wrote {out}")
    return int(any(each.discrepancies() for each in surveys.values()))


if __name__ == "__main__":
    sys.exit(main())
