"""``python -m benchmarks [NAME ...]`` times every feature, or those named, as Markdown tables."""

import platform
import subprocess
import sys

import joblib

TIMED = ("commands", "proving", "algebra", "inference", "learning", "conformance", "report")


def main() -> None:
    names = sys.argv[1:] or TIMED
    if unknown := set(names) - set(TIMED):
        sys.exit(f"no benchmark is called {', '.join(sorted(unknown))}: try {', '.join(TIMED)}")
    machine = f"{joblib.cpu_count()} cores, {platform.machine()}"
    print(f"Python {platform.python_version()}, {machine}", flush=True)
    # A process each, so that one benchmark's imports and caches do not warm the next.
    for name in names:
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)


if __name__ == "__main__":
    main()
