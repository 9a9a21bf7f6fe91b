"""Keeps Python's collector from going over millions of expressions, few of which are in cycles."""

import gc
import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_blocks_kept, _freezes = math.inf, False


@contextmanager
def not_collecting() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            # This makes them old, or else the very next collection would look at them all.
            with _keeping_frozen():
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def collect_if_doubled() -> None:
    """Python does not count what `not_collecting` made old, so by itself it never sweeps that."""
    global _blocks_kept
    if sys.getallocatedblocks() > 2 * _blocks_kept:
        with _keeping_frozen():
            gc.unfreeze()
            gc.collect()
        _blocks_kept = math.inf
    _blocks_kept = min(_blocks_kept, sys.getallocatedblocks())


@contextmanager
def _keeping_frozen() -> Iterator[None]:
    """A program that has frozen its objects finds them frozen still. Counting those is slow."""
    global _freezes
    _freezes = _freezes or gc.get_freeze_count() > 0
    yield
    if _freezes:
        gc.freeze()
