"""The protocol with nothing but a standard library: a model for an adapter in any language.

Test it with:  ahmm conform -- python examples/adapters/command.py
"""

import json
import sys


def transform(transition, x, y):
    """(9). S and its inverse touch only the last two columns and rows."""
    if x == y:
        raise ValueError("S is singular")
    *rows, upper, lower = (
        [*row, x * a + (1 - x) * b, y * a + (1 - y) * b] for *row, a, b in transition
    )
    rows.append([((1 - y) * a - y * b) / (x - y) for a, b in zip(upper, lower, strict=True)])
    rows.append([(x * b - (1 - x) * a) / (x - y) for a, b in zip(upper, lower, strict=True)])
    return rows


def answer(request):
    if request["operation"] == "hello":
        return {"protocol": 1, "convention": "column", "operations": ["transform"]}
    arguments = request["arguments"]
    entries, (x,), (y,) = (list(map(float, array["data"])) for array in arguments.values())
    n = arguments["transition"]["shape"][0]
    try:
        rows = transform([entries[i * n : (i + 1) * n] for i in range(n)], x, y)
    except ValueError as error:
        return {"status": "invalid", "message": str(error)}
    data = [repr(entry) for row in rows for entry in row]
    return {"status": "ok", "results": {"value": {"shape": [n, n], "data": data}}}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"reply": request["id"], **answer(request)}), flush=True)
