"""BLAS on one thread, for work that makes many small products.

Its threads gain nothing on those, and spin while they wait for each other. On a machine that has
other work, that made learning twenty times as slow.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from threadpoolctl import threadpool_limits


@contextmanager
def one_thread() -> Iterator[None]:
    with threadpool_limits(1, user_api="blas"):
        yield
