"""Decoded levels as a table with a row for each sample. Everything counts from 1."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.io.sample_file import separator, text_lines

_COLUMNS = b"sequence", b"sample", b"level"
_ROWS_AT_ONCE = 2**16


def write_levels(stream: BinaryIO, suffix: str, paths: Sequence[Array], every: int) -> None:
    """In the formats of a sample. `paths` hold one sample in `every` of each sequence."""
    table = 1 + np.vstack(
        [
            np.column_stack([np.full(len(levels), k), every * np.arange(len(levels)), levels])
            for k, levels in enumerate(paths)
        ]
    )
    if suffix == ".npy":
        np.save(stream, table)
        return
    stream.write(separator(suffix).join(_COLUMNS) + b"\n")
    for start in range(0, len(table), _ROWS_AT_ONCE):
        stream.write(text_lines(table[start : start + _ROWS_AT_ONCE], suffix))
