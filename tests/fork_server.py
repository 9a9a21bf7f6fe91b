"""Imports what is slow to import, then forks an ``ahmm`` for each line of standard input.

A line is the JSON of the arguments of `become_ahmm`, and the reply is the exit code.
"""

import gc
import importlib
import json
import os
import runpy
import signal
import sys

from verify.proving import catalogue

LIBRARIES = "hypothesis jinja2 joblib matplotlib.figure numba rich.progress scipy.stats sympy typer"


def become_ahmm(arguments, cwd, environment, streams, seconds):
    signal.alarm(seconds)
    for descriptor, path in enumerate(streams):
        with open(path, "r+b") as stream:
            os.dup2(stream.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.path.insert(0, cwd)
    sys.argv[1:] = arguments
    runpy.run_module("verify", run_name="__main__")


if __name__ == "__main__":
    for name in LIBRARIES.split():
        importlib.import_module(name)
    catalogue.paper()
    gc.freeze()
    for line in sys.stdin:
        if not (child := os.fork()):
            become_ahmm(*json.loads(line))
            break
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
