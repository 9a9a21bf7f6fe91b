"""Reading one sequence of observations from a text table or a ``.npy`` file."""

from numeric.traces.reader import read_trace, read_traces

__all__ = ["read_trace", "read_traces"]
