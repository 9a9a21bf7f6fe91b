"""Runs benchmarks and studies, and replaces the part of each in its page under reports/."""

import argparse
import sys

from benchmarks.pages import ACCURACY, PAGES, REPORTS, ROOT, SPEED, run_part
from benchmarks.readme import with_headlines
from numeric.io.atomic import replacing


def main() -> int:
    known = [name for page in PAGES for name in (page.name, *page.parts)]
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        default=[SPEED.name],
        metavar="NAME",
        help=f"a whole page ({SPEED.name}, the default, or {ACCURACY.name}) or one of its parts:"
        f" {', '.join(name for page in PAGES for name in page.parts)}",
    )
    parser.add_argument("--beside", metavar="REVISION", help="for `commands` to compare with")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}: try {', '.join(known)}")
    failed = []
    for page in PAGES:
        for name, arguments in page.parts.items():
            if {name, page.name}.isdisjoint(options.names):
                continue
            beside = ["--beside", options.beside] if options.beside and name == "commands" else []
            if (part := run_part([*arguments.split(), *beside])) is None:
                failed.append(name)
                continue
            path = REPORTS / f"{page.name}.md"
            text = page.with_part(path.read_text("utf-8") if path.exists() else "", name, part)
            with replacing(path) as stream:
                stream.write(text.encode())
            if page is SPEED:
                readme = with_headlines((ROOT / "README.md").read_text("utf-8"), text)
                with replacing(ROOT / "README.md") as stream:
                    stream.write(readme.encode())
    if failed:
        print(f"These failed, and their parts are unchanged: {', '.join(failed)}", file=sys.stderr)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
