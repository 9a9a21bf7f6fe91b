"""Which columns of a table hold the samples, their times and the ids of their traces."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.errors import InputError

Column = str | int
"""A name, or a number counted from 1."""
NO_COLUMN = "none"

_MOST_LISTED = 12
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_TIME = re.compile(r"(t|time|times|timestamp|seconds|frame)( (n?[mµu]?s|sec|min|h|no|number|\d+))*")
_TRACE = "trace|molecule|mol|sweep|trial|episode|sequence|seq|track|trajectory|particle|run"
_ID = re.compile(
    rf"({_TRACE}|subject|cell|series|replicate|recording|file)( ?(id|no|nr|number|index|name))?"
    r"|((?!state|level|class|label)\w+ )?id"
)


class Choice(NamedTuple):
    """What the user asked for. None leaves a column to be found."""

    column: Column | None = None
    time: Column | None = None
    trace_id: Column | None = None


class Roles(NamedTuple):
    """Indices of columns."""

    samples: int
    time: int | None
    ids: tuple[int, ...]


@dataclass(frozen=True)
class Columns:
    cells: Sequence[Sequence[str]]
    """The top of each column."""
    headers: Sequence[Sequence[str]] = ()
    """A name may stand in any of these, and the first is the one shown to the user."""
    above: Sequence[Sequence[str]] = ()
    """Every line above the data, whether or not it lines up with the columns."""

    @cached_property
    def filled(self) -> list[int]:
        return [i for i, column in enumerate(self.cells) if any(column)]

    def roles(self, choice: Choice) -> Roles:
        samples = self._only(choice) if choice.column is None else self._index(choice.column)
        others = [i for i in self.filled if i != samples]
        ids = self._given(choice.trace_id, samples)
        if ids is None:
            ids = list(filter(self._holds_ids, others))
        times = self._given(choice.time, samples)
        if times is None:
            times = self._times([i for i in others if i not in ids], samples)
        return Roles(samples, times[0] if times else None, tuple(ids))

    def name(self, index: int) -> str:
        names = dict(enumerate(self.headers[0])) if self.headers else {}
        return f"{index + 1} {names[index]!r:.40}" if names.get(index) else str(index + 1)

    def _given(self, wanted: Column | None, samples: int | None) -> list[int] | None:
        if wanted is None:
            return None
        if str(wanted).casefold() == NO_COLUMN:
            return []
        if (index := self._index(wanted)) == samples:
            raise InputError(f"column {self.name(index)} cannot hold the samples and label them")
        return [index]

    def _only(self, choice: Choice) -> int:
        """The one column that is least like the times and the ids. A name alone makes a column."""
        roles = (choice.time, self._holds_times), (choice.trace_id, self._holds_ids)
        given = [self._given(wanted, None) for wanted, _ in roles]

        def rank(i: int) -> tuple[bool, bool, bool]:
            """Whether it is taken for a label, whether it looks like one, and if it is empty."""
            empty = i not in self.filled
            looks = [not empty and holds(i) for _, holds in roles]
            taken = [
                like if one is None else i in one for one, like in zip(given, looks, strict=True)
            ]
            return any(taken), any(looks), empty

        names = self.headers[0][: len(self.cells)] if self.headers else ()
        columns = sorted({*self.filled, *(i for i, name in enumerate(names) if name)})
        ranks = {i: rank(i) for i in columns}
        least = min(ranks.values(), default=None)
        best = [i for i in columns if ranks[i] == least]
        if best and best[0] not in self.filled:
            raise InputError(f"column {self.name(best[0])} is empty, and the others label it")
        if len(best) != 1:
            raise InputError(
                f"there are {len(self.filled)} columns; choose one with --column:"
                f" {self._listed(self.filled)}"
            )
        return best[0]

    def _index(self, wanted: Column) -> int:
        listed = self._listed(self.filled)
        name = str(wanted).strip()
        if name.isdecimal() and len(name) < 10 and int(name) - 1 in self.filled:
            return int(name) - 1
        for spelling in (str, str.casefold):
            for header in self.headers:
                names = header[: len(self.cells)]
                found = [i for i, cell in enumerate(names) if spelling(cell) == spelling(name)]
                if len(found) > 1:
                    raise InputError(
                        f"several columns are named {name!r:.40}; choose by number:"
                        f" {self._listed(found)}"
                    )
                if found:
                    return found[0]
        for row in self.above:
            if not name.isdecimal() and name.casefold() in map(str.casefold, row):
                raise InputError(
                    f"the line that names {name!r:.40} has {len(row)} fields where the data have"
                    f" {len(self.cells)}; choose by number: {listed}"
                )
        raise InputError(f"there is no column {name!r:.40}; the columns are {listed}")

    def _listed(self, indices: Sequence[int]) -> str:
        more = ", ..." if len(indices) > _MOST_LISTED else ""
        return ", ".join(map(self.name, indices[:_MOST_LISTED])) + more

    def _is_named(self, index: int, pattern: re.Pattern[str]) -> bool:
        """Case, punctuation and a unit in brackets do not count."""
        names = (re.split(r"[(\[]", row[index])[0] for row in self.headers[:1] if row[index:])
        return any(pattern.fullmatch(" ".join(re.findall(r"[^\W_]+", n.lower()))) for n in names)

    def _holds_ids(self, index: int) -> bool:
        """A column "id" that numbers the rows, or "trace" with a signal, names no traces."""
        cells = self.cells[index]
        return self._is_named(index, _ID) and 2 * len(set(cells) - {""}) <= len(cells)

    def _holds_times(self, index: int) -> bool:
        return self._is_named(index, _TIME) and bool(self._steps(index).any())

    def _times(self, others: Sequence[int], samples: int) -> list[int]:
        """Those named as times, the nearest on the left first; or else a leading one that ticks."""
        named = list(filter(self._holds_times, others))
        if named:
            return sorted(named, key=lambda i: (i > samples, abs(i - samples)))
        return [i for i in reversed(others[:2]) if i < samples and _ticks(self._steps(i))]

    def _steps(self, index: int) -> Array:
        """None at all unless the column mostly holds numbers. A bad cell is refused later."""
        cells = [cell.replace(",", ".").replace("−", "-") for cell in self.cells[index] if cell]
        numbers = list(filter(_DECIMAL.fullmatch, cells))
        values = np.array(numbers if 2 * len(numbers) > len(cells) else [], dtype=float)
        return np.diff(values[abs(values) < 1e300])


def _ticks(steps: Array) -> bool:
    if len(steps) < 4 or (usual := np.median(steps)) <= 0:
        return False
    return bool(np.mean(abs(steps - usual) < usual / 10) > 0.7)
