import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def ahmm(*arguments, cwd=None, **options):
    """Run the command as a user would, in a process of its own."""
    command = [sys.executable, "-m", "verify", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, timeout=600, **options)
