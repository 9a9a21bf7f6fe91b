import atexit
import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from threading import get_ident

ROOT = Path(__file__).parent.parent
_SECONDS = 600


def ahmm(*arguments, cwd=None, **options):
    """Run the command as a user would, in a process of its own.

    That is forked from one that has imported the libraries, unless `options` for `subprocess.run`
    or a copy of the project in `cwd` could change how Python starts.
    """
    arguments, cwd = list(map(str, arguments)), Path(cwd or "").resolve()
    command = [sys.executable, "-m", "verify", *arguments]
    if options or (cwd != ROOT.resolve() and (cwd / "verify").exists()):
        return subprocess.run(
            command, capture_output=True, text=True, cwd=cwd, timeout=_SECONDS, **options
        )
    with tempfile.NamedTemporaryFile("r") as out, tempfile.NamedTemporaryFile("r") as errors:
        streams, server = [os.devnull, out.name, errors.name], _fork_server(get_ident())
        request = [arguments, str(cwd), dict(os.environ), streams, _SECONDS]
        print(json.dumps(request), file=server.stdin, flush=True)
        code = server.stdout.readline()
        assert code, "tests/fork_server.py has died; its error is on standard error"
        return subprocess.CompletedProcess(command, int(code), out.read(), errors.read())


@cache
def _fork_server(thread):
    command = [sys.executable, "-P", ROOT / "tests" / "fork_server.py"]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(server.communicate)
    return server
