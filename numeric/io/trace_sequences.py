"""Cuts a column of samples into sequences, by the ids and the times that stand beside it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.errors import InputError
from numeric.io.columns import Columns, Roles
from numeric.io.table import MISSING

LONGEST_GAP = 1_000
"""Missing samples in a row. After a longer pause in the times, a new sequence starts."""

# A step may miss a whole number of intervals by this much, through jitter or rounded digits.
_JITTER = 0.35


@dataclass(frozen=True)
class Recording:
    """The columns that were read, with an entry for each row. A missing value is NaN."""

    columns: Columns
    roles: Roles
    unit: str
    """What `places` count: "line" or "row"."""
    places: Array
    samples: Array
    times: Array | None
    ids: Array | None
    """One whole number for each trace, rising in order of first appearance."""
    words: Sequence[str] = ()
    """If the samples are words, they are held as indices into these."""


def word_indices(cells: Iterable[str], words: dict[str, int]) -> Array:
    """NaN for a missing sample. A new word is added to `words`."""
    return np.array(
        [np.nan if MISSING.fullmatch(c) else words.setdefault(c, len(words)) for c in cells], float
    )


def sequences(recording: Recording, ids_given: bool, room: int, notes: list[str]) -> list[Array]:
    """Each ends with its last sample. Gaps are filled only while the total fits in `room`."""
    found = list(_cut(recording, ids_given, room, notes))
    found = [one[: len(one) - np.isnan(one[::-1]).argmin()] for one in found]
    found = [one for one in found if not np.isnan(one[-1])]
    if not found:
        raise InputError("there are no numbers in it")
    if missing := sum(int(np.isnan(one).sum()) for one in found):
        notes.append(f"{missing:,} of {sum(map(len, found)):,} samples are missing")
    if recording.words:
        words = np.array([*recording.words, np.nan], dtype=object)
        return [words[np.nan_to_num(one, nan=-1).astype(np.intp)] for one in found]
    return found


def _cut(recording: Recording, ids_given: bool, room: int, notes: list[str]) -> Iterator[Array]:
    samples, times, ids = recording.samples, recording.times, recording.ids
    if times is None and ids is None:
        yield samples
        return
    rows = np.arange(len(samples))
    if times is not None:
        rows = rows[~(np.isnan(samples) & np.isnan(times))]
    if not len(rows):
        return
    starts = np.zeros(len(rows) - 1, dtype=bool)
    if ids is not None:
        rows, starts = _grouped(recording, ids, rows, ids_given or times is not None, notes)
    if times is None:
        yield from np.split(samples[rows], np.flatnonzero(starts) + 1)
        return
    steps, restarts = _intervals(recording, times[rows], rows, starts)
    if restarts.any():
        notes.append(
            f"a new sequence starts where the time in column {_time_name(recording)} restarts or"
            f" pauses: {restarts.sum():,} in all, first at {_place(recording, rows[1:], restarts)}"
        )
    positions = np.append(0, steps.cumsum())
    if positions[-1] >= max(room, len(samples)):
        raise InputError(f"with the gaps in its times, it passes the limit of {room:,} samples")
    spaced = np.full(positions[-1] + 1, np.nan)
    spaced[positions] = samples[rows]
    yield from np.split(spaced, positions[1:][starts | restarts])


def _grouped(
    recording: Recording, ids: Array, rows: Array, may_interleave: bool, notes: list[str]
) -> tuple[Array, Array]:
    """The rows trace by trace, and whether each row but the first starts a trace."""
    name = " and ".join(map(recording.columns.name, recording.roles.ids))
    if not may_interleave and (returns := np.diff(ids[rows]) < 0).any():
        raise InputError(
            f"{_place(recording, rows[1:], returns)}: an earlier id returns in column {name}; pass"
            " that column as --trace-id if rows with one id are one sequence, or --trace-id none"
        )
    rows = rows[ids[rows].argsort(kind="stable")]
    starts = np.diff(ids[rows]) != 0
    if starts.any():
        notes.append(f"column {name} names {starts.sum() + 1:,} traces, each read as a sequence")
    return rows, starts


def _intervals(
    recording: Recording, times: Array, rows: Array, starts: Array
) -> tuple[Array, Array]:
    """For each step, the number of sampling intervals, and whether the clock breaks there."""

    def refuse(wrong: Array, at: Array, fault: str) -> None:
        if wrong.any():
            raise InputError(
                f"{_place(recording, at, wrong)}: the time in column {_time_name(recording)}"
                f" {fault}; to take the rows as evenly spaced, in their order, pass --time none"
            )

    refuse(~(abs(times) < 1e300), rows, "is missing or out of range")
    steps, later, within = np.diff(times), rows[1:], ~starts
    refuse(within & (steps == 0), later, "repeats")
    back = within & (steps < 0)
    if 3 * back.sum() > within.sum():
        refuse(back, later, "goes back too often for the rows to be in order")
    forward = steps[within & ~back]
    if not len(forward):
        return np.ones(len(steps), dtype=np.intp), back
    # Gaps only lengthen steps, so a low quantile is one interval even if half the rows are gone.
    usual = np.quantile(forward, 0.25, method="lower")
    interval = forward[(usual / 2 < forward) & (forward < 1.6 * usual)].mean()
    ratios = steps.clip(0, 2 * LONGEST_GAP * interval) / interval
    counts = ratios.round()
    restarts = back | (within & (counts > LONGEST_GAP + 1))
    running = within & ~restarts
    uneven = running & ((counts == 0) | ((abs(ratios - counts) > _JITTER) & (counts < 10)))
    refuse(uneven, later, f"takes a step that is no multiple of its usual {interval:.4g}")
    return np.where(running, counts, 1).astype(np.intp), restarts


def _time_name(recording: Recording) -> str:
    return recording.columns.name(recording.roles.time or 0)


def _place(recording: Recording, rows: Array, marked: Array) -> str:
    return f"{recording.unit} {recording.places[rows[marked.argmax()]]}"
