"""Writing a sample to a file, in memory that does not grow with its length."""

from collections.abc import Callable
from typing import BinaryIO

import msgspec
import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.model import HMM
from numeric.sampling import Seed, sample_blocks


def write_sample(
    stream: BinaryIO,
    suffix: str,
    model: HMM,
    length: int,
    seed: Seed,
    progress: Callable[[int, int], None],
) -> None:
    """Write ``sample(model, length, seed)`` in the format of a file with that `suffix`.

    Any but ".npy" is text, with commas between a vector's entries for ".csv" and otherwise tabs.
    """
    done = 0
    for piece, _ in sample_blocks(model, length, seed):
        if suffix != ".npy":
            stream.write(text_lines(piece, suffix))
        else:
            if not done:
                shape = (length, *piece.shape[1:])
                header = {"descr": piece.dtype.str, "fortran_order": False, "shape": shape}
                np.lib.format.write_array_header_1_0(stream, header)
            stream.write(piece.tobytes())
        done += len(piece)
        progress(done, length)


def separator(suffix: str) -> bytes:
    return b"," if suffix == ".csv" else b"\t"


def text_lines(observations: Array, suffix: str) -> bytes:
    # The JSON encoder gives the shortest digits that read back exactly, and far faster than repr.
    items = msgspec.json.encode(observations.tolist()).strip(b"[]")
    lines = items.replace(b"," if observations.ndim == 1 else b"],[", b"\n")
    return lines.replace(b",", separator(suffix)) + b"\n"
