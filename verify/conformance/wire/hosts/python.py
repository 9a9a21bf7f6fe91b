"""Serves a Python file or module over the protocol, so that its crash or hang is not ours.

    python python.py RESULTS SEARCH_PATH TARGET

RESULTS is a JSON object that names the results of each operation. SEARCH_PATH is a JSON list to
use as sys.path, or null for the interpreter's own.

This script runs in the environment of the library under test. It therefore keeps to Python 3.8
and NumPy, and imports nothing of ours: the names `verify` and `numeric` may be the library's.
"""

from __future__ import annotations

import gc
import importlib
import importlib.util
import json
import os
import platform
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

_DECLARATIONS = (
    *("convention", "families", "precision", "min_states"),
    *("library_name", "library_version"),
)


class _NoNumbers(Exception):
    """The function returned, so this must not pass for an error of its own."""


def main() -> None:
    # The protocol moves to private descriptors, out of reach of print() and input().
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    results, search_path = map(json.loads, sys.argv[1:3])
    sys.argv[:] = [target] = sys.argv[3:]
    here = str(Path(__file__).resolve().parent)
    sys.path[:] = search_path or [folder for folder in sys.path if folder != here]
    try:
        importlib.import_module("numpy")
        module = _imported(target)
    except Exception as error:
        sys.exit(_described(error))
    for line in requests:
        request = json.loads(line)
        if request["operation"] == "hello":
            reply = _hello(module, list(results))
        else:
            reply = _answer(module, request, results[request["operation"]])
        text = json.dumps({"reply": request["id"], **reply}, separators=(",", ":"), default=_plain)
        print(text, file=replies, flush=True)
    # Searching a large library for cycles on the way out would take a third of a second.
    gc.freeze()


def _imported(target: str) -> ModuleType:
    if not target.endswith(".py"):
        sys.path.insert(0, os.getcwd())
        return importlib.import_module(target)
    path = Path(target)
    sys.path.insert(0, str(path.parent))
    name = "_implementation" if path.stem in sys.modules else path.stem
    specification = importlib.util.spec_from_file_location(name, path)
    assert specification and specification.loader
    module = sys.modules[name] = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    return module


def _hello(module: ModuleType, operations: list[str]) -> dict[str, Any]:
    if not hasattr(module, "convention"):
        sys.exit('Set convention = "row" or "column" in the module: whichever sums to 1.')
    declared = {name: getattr(module, name) for name in _DECLARATIONS if hasattr(module, name)}
    if declared.get("library_name") and "library_version" not in declared:
        from importlib import metadata

        with suppress(metadata.PackageNotFoundError):
            declared["library_version"] = metadata.version(str(declared["library_name"]))
    return {
        "protocol": 1,
        "operations": [name for name in operations if callable(getattr(module, name, None))],
        "environment": {
            "python": platform.python_version(),
            "numpy": sys.modules["numpy"].__version__,
        },
        **declared,
    }


def _plain(declared: object) -> object:
    """A declaration that JSON has no form for, such as a set of families or a parsed version."""
    return sorted(declared) if isinstance(declared, (set, frozenset)) else str(declared)


def _answer(module: ModuleType, request: dict[str, Any], names: list[str]) -> dict[str, Any]:
    arguments = [_argument(value) for value in request["arguments"].values()]
    try:
        if not hasattr(module, request["operation"]):
            raise NotImplementedError("not offered")
        parts = _named(getattr(module, request["operation"])(*arguments), names)
        return {"status": "ok", "results": {name: _packed(part) for name, part in parts.items()}}
    except _NoNumbers as error:
        return {"status": "ok", "message": _text(str(error))}
    except NotImplementedError as error:
        return {"status": "declined", "message": _text(str(error))}
    except Exception as error:
        status = "invalid" if isinstance(error, ValueError) else "failed"
        return {"status": status, "message": _described(error)}


def _argument(value: Any) -> Any:
    if isinstance(value, list):
        return [_argument(item) for item in value]
    if "family" in value:
        return {
            name: item if name == "family" else _unpacked(item).tolist()
            for name, item in value.items()
        }
    array = _unpacked(value)
    return array if array.ndim else array.item()


def _unpacked(item: dict[str, Any]) -> Any:
    import numpy as np

    numbers = np.array(list(map(float, item["data"])))
    return numbers.reshape(item["shape"]).astype(item.get("dtype", "float64"))


def _named(result: Any, names: list[str]) -> dict[str, Any]:
    if names == ["value"]:
        return {"value": result}
    if isinstance(result, Mapping):
        return {name: result[name] for name in names if name in result}
    return {name: getattr(result, name) for name in names if hasattr(result, name)}


def _packed(result: Any) -> dict[str, Any]:
    import numpy as np

    with suppress(TypeError, ValueError):
        array = np.real_if_close(np.asarray(result))
        if result is not None and array.dtype.kind in "biufO":
            numbers = array.astype(np.float64).ravel().tolist()
            return {"shape": array.shape, "data": list(map(repr, numbers))}
    raise _NoNumbers(f"the result is not a real number or an array of them: {result!r:.200}")


def _described(error: Exception) -> str:
    """The exception, and the last place in the implementation that it passed through."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    text = f"{type(error).__name__}: {error!s:.1000}"
    if frames:
        text += f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"
    if isinstance(error, ImportError):
        text += (
            f"\nThe adapter ran under {sys.executable}. Install the module there,"
            "\nor name the interpreter of an environment that has it: --python PATH"
        )
    return _text(text)


def _text(message: str) -> str:
    return message.encode(errors="replace").decode()


if __name__ == "__main__":
    main()
