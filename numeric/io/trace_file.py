"""Opens a trace file, chooses its reader and holds it to the limits."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.errors import InputError
from numeric.io.array_file import is_array_file, open_array
from numeric.io.columns import Choice, Column, Columns
from numeric.io.table import are_words, open_text
from numeric.io.trace_sequences import Recording, sequences, word_indices
from numeric.io.trace_text import read_text

MAX_FILE_BYTES = 2_000_000_000
MAX_SAMPLES = 20_000_000

_HEAD_CELLS = 4_000
_MOST_COLUMNS = 100_000


def read_trace(
    path: str | Path,
    column: Column | None = None,
    decimal: str | None = None,
    *,
    time: Column | None = None,
    trace_id: Column | None = None,
) -> Array:
    """The one sequence in a file, as float64 or as `str` objects, with NaN for a missing sample.

    A column is a name, or a number counted from 1. `time` and `trace_id` are found if they are not
    given, and "none" ignores them. `decimal` is "." or ",", and is needed only where the file
    leaves it open.
    """
    notes: list[str] = []
    found = read_traces([path], column, decimal, time=time, trace_id=trace_id, notes=notes)
    if len(found) > 1:
        raise InputError(f"{'; '.join(notes)}. Read its {len(found):,} sequences with read_traces")
    return found[0]


def read_traces(
    paths: str | Path | Iterable[str | Path],
    column: Column | Sequence[Column] | None = None,
    decimal: str | None = None,
    *,
    time: Column | None = None,
    trace_id: Column | None = None,
    notes: list[str] | None = None,
) -> list[Array]:
    """Every sequence in one column, or in several, of each file. See `read_trace`.

    What the reader made of headers, times, ids and gaps is added to `notes`.
    """
    if decimal not in (None, ".", ","):
        raise InputError(f"the decimal mark must be . or , and not {decimal!r:.20}")
    wanted = column if isinstance(column, Sequence) and not isinstance(column, str) else [column]
    if len({str(one).casefold() for one in wanted}) < len(wanted):
        raise InputError("a column is given twice, which would count its samples twice")
    found: list[Array] = []
    seen: set[tuple[int, int]] = set()
    for path in [paths] if isinstance(paths, str | Path) else paths:
        status = Path(path).stat()
        if (identity := (status.st_dev, status.st_ino)) in seen:
            raise InputError(f"{path} is given twice, which would count its samples twice")
        seen.add(identity)
        for one in wanted or [None]:
            own: list[str] = []
            try:
                found += _read(Path(path), Choice(one, time, trace_id), decimal, own)
            except InputError as error:
                raise InputError(f"{path}: {error}") from None
            if notes is not None:
                notes += [f"{path}: {note}" for note in own]
            if sum(map(len, found)) > MAX_SAMPLES:
                raise InputError(f"the files hold more than the limit of {MAX_SAMPLES:,} samples")
    return found


def _read(file: Path, choice: Choice, decimal: str | None, notes: list[str]) -> list[Array]:
    if file.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    if is_array_file(file):
        recording = _read_array(open_array(file), choice)
    else:
        with open_text(file) as stream:
            recording = read_text(stream, choice, decimal, MAX_SAMPLES, notes)
        _check_count(len(recording.samples))
    return sequences(recording, choice.trace_id is not None, MAX_SAMPLES, notes)


def _check_count(count: int) -> None:
    if not count:
        raise InputError("there are no numbers in it")
    if count > MAX_SAMPLES:
        raise InputError(f"it holds more than the limit of {MAX_SAMPLES:,} samples")


def _read_array(array: Array, choice: Choice) -> Recording:
    _check_count(min(array.size, 1))
    if array.ndim == 2 and len(array) == 1 and choice.column is None:
        array = array[0]
    if names := array.dtype.names:
        series = [array[name] for name in names]
    elif array.ndim == 2 and array.shape[1] > _MOST_COLUMNS:
        raise InputError(f"it has {array.shape[1]:,} columns; save it with a row for each sample")
    else:
        series = list(array.T) if array.ndim == 2 else [array]
    _check_count(len(np.atleast_1d(series[0])))
    rows = max(_HEAD_CELLS // len(series), 10)
    heads = [list(map(str, one.flat[:rows].tolist())) for one in series]
    columns = Columns(heads, [names] if names else [])
    roles = columns.roles(choice)
    chosen = series[roles.samples]
    words: dict[str, int] = {}
    if chosen.dtype.kind == "U" and chosen.ndim == 1 and are_words(heads[roles.samples]):
        samples = word_indices(chosen.tolist(), words)
    else:
        samples = _floats(chosen)
    times = None if roles.time is None else _floats(series[roles.time])
    ids = _numbered([series[i] for i in roles.ids]) if roles.ids else None
    places = np.arange(len(samples)) + 1
    return Recording(columns, roles, "row", places, samples, times, ids, list(words))


def _floats(column: Array) -> Array:
    if column.dtype.kind not in "biuf" or column.ndim != 1:
        raise InputError(
            f"it holds {column.dtype} of shape {column.shape}, not a vector or table of reals"
        )
    with np.errstate(over="ignore", invalid="ignore"):
        values = np.array(column, dtype=float)
    if (infinite := np.isinf(values)).any():
        row = int(infinite.argmax())
        raise InputError(f"row {row + 1}: {values[row]} is not a finite number")
    return values


def _numbered(labels: Sequence[Array]) -> Array:
    """A number for each distinct row of labels, in order of first appearance."""
    numbers: dict[tuple[str, ...], int] = {}
    keys = zip(*(map(str, column.tolist()) for column in labels), strict=True)
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])
