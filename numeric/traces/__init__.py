"""Reading one sequence of observations from a text table or a ``.npy`` file."""

from numeric.traces.reader import read_trace

__all__ = ["read_trace"]
