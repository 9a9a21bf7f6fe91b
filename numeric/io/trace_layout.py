"""Works out, from the first lines of a trace, its columns, their names and the first data line."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np

from numeric.errors import InputError
from numeric.io.columns import Columns
from numeric.io.table import (
    COMMA_NUMBER,
    MISSING,
    NUMBER,
    WHITESPACE,
    are_words,
    find_delimiter,
    is_skipped,
    split_fields,
    typical_lines,
)

Row = Sequence[str]

_NO_VALUE = re.compile(rf"{MISSING.pattern}|[-+]?inf(inity)?")
_AXON = re.compile(r"ATF\s+[\d.]+\s*\n\s*(\d{1,4})\s+\d+\s*")
_ENOUGH_ROWS = 20


@dataclass(frozen=True)
class Layout:
    delimiter: str
    columns: Columns
    first_line: int
    """The index of the first data line."""
    perhaps_decimal_commas: bool
    """Whether what was read as two columns could as well be one, with decimal commas."""

    @property
    def width(self) -> int:
        return len(self.columns.cells)


def find_layout(lines: Sequence[str], decimal: str | None, notes: list[str]) -> Layout:
    # An Axon text file says in its second line how many lines of settings follow.
    if axon := _AXON.fullmatch("\n".join(lines[:2])):
        lines = ["" if i < 2 + int(axon[1]) else line for i, line in enumerate(lines)]
    typical = _lines_of_words(lines) or typical_lines(lines)
    delimiter = find_delimiter(typical, decimal)
    table = {
        i: split_fields(line, delimiter) for i, line in enumerate(lines) if not is_skipped(line)
    }
    body = [split_fields(line, delimiter) for line in typical]
    width = Counter(map(len, body)).most_common(1)[0][0]
    even = zip(*(row for row in body if len(row) == width), strict=True)
    numeric = [i for i, cells in enumerate(even) if 2 * sum(map(_is_value, cells)) >= len(cells)]
    if numeric or not are_words(chain(*body)):
        first = _first_data_line(table, numeric, width, delimiter)
    else:
        first = _first_line_of_words(table, width, notes)
    if first is None:
        raise InputError(f"no column holds numbers; a line of it is {typical[-1]!r:.60}")
    starts = [i for i in table if i >= first]
    cells = _by_column([table[i] for i in starts], width)
    above = [split_fields(line.lstrip("# "), delimiter) for line in reversed(lines[:first])]
    headers = _headers(above, cells, delimiter)
    if not headers and len(starts) > 1 and _is_numbered_header(cells, first + 1, notes):
        first, cells = starts[1], [column[1:] for column in cells]
    commas = delimiter == "," and all(map(COMMA_NUMBER.fullmatch, typical))
    return Layout(delimiter, Columns(cells, headers, above), first, commas)


def _lines_of_words(lines: Sequence[str]) -> list[str]:
    """The later lines, if their fields are words. A number in a title then says nothing."""
    kept = [line for line in lines if not is_skipped(line)]
    later = kept[len(kept) // 2 :]
    delimiter = find_delimiter(later)
    return later if are_words(chain(*(split_fields(line, delimiter) for line in later))) else []


def _first_line_of_words(table: dict[int, list[str]], width: int, notes: list[str]) -> int:
    """A title or a header is told from a sample by words that do not come again."""
    counts = Counter(chain(*table.values()))
    rows = [i for i, row in table.items() if len(row) == width]
    first = next(
        (i for i in rows if any(counts[c] > 1 or _is_value(c) for c in table[i] if c)), rows[0]
    )
    if width == 1 and first > rows[0]:
        above = rows[rows.index(first) - 1]
        notes.append(f"line {above + 1}, {table[above][0]!r:.40}, is taken for a header")
    return first


def _is_value(cell: str) -> bool:
    return bool(cell and (NUMBER.fullmatch(cell) or MISSING.fullmatch(cell)))


def _by_column(rows: Sequence[Row], width: int) -> Sequence[Row]:
    return [column[1:] for column in zip_longest([""] * width, *rows, fillvalue="")][:width]


def _headers(above: Sequence[Row], cells: Sequence[Row], delimiter: str) -> list[Row]:
    """The lines that have a name for each column, the likeliest first."""
    used = max(i for i, column in enumerate(cells) if any(column)) + 1
    # R gives no header to its row names: distinct whole numbers, or words.
    named_rows = len(set(cells[0])) == len(cells[0]) and all(
        cell.isdecimal() or not NUMBER.fullmatch(cell) for cell in cells[0]
    )
    headers: list[Row] = []
    for row in filter(any, above):
        if len(row) >= used and not any(row[len(cells) :]):
            headers.append(row)
        elif len(row) > used and delimiter != WHITESPACE and used > 1:
            headers.append(row[:used])
        elif len(row) == used - 1 and named_rows:
            headers.append(["", *row])
    # The fullest line names the columns. Below the names may stand units, and above them a title.
    return sorted(headers, key=lambda row: -sum(cell[:1].isalpha() for cell in row))


def _is_numbered_header(cells: Sequence[Row], line: int, notes: list[str]) -> bool:
    """Whether the first row is the 0, 1, ... that pandas writes above unnamed columns."""
    if [column[0] for column in cells] != [str(i) for i in range(len(cells))]:
        return False
    below = [[cell for cell in column[1:] if NUMBER.fullmatch(cell)] for column in cells]
    whole = [[cell.lstrip("-+−").isdecimal() for cell in column] for column in below]
    floats = [column for column, kinds in zip(below, whole, strict=True) if not any(kinds)]
    # Such a writer would have written a sample of 1 as 1.0.
    if all(len(set(kinds)) < 2 for kinds in whole) and any(
        len(column) >= _ENOUGH_ROWS or any(cell.endswith("0") for cell in column)
        for column in floats
    ):
        notes.append(f"line {line} is taken for a header, since the samples have decimals")
        return True
    if len(cells) == 1:
        return False
    for top, column in enumerate(below):
        try:
            steps = np.diff([top, *map(float, column[:_ENOUGH_ROWS])])
        except ValueError:
            continue
        if len(steps) > 2 and steps[1] > 0 and np.allclose(steps[1:], steps[1], atol=0):
            return not np.isclose(steps[0], steps[1], atol=0)
    raise InputError(
        f"line {line} counts 0, 1, ..., so it could be a header or a sample; replace a header"
        " with names, or put a line of names above a sample"
    )


def _first_data_line(
    table: dict[int, list[str]], numeric: Sequence[int], width: int, delimiter: str
) -> int | None:
    """The first line of numbers, or an earlier one that is damaged data rather than a header."""
    if not numeric:
        return None
    first = None
    under_header = False
    unnamed = ["", *map(str, range(width - 1))]  # the header that pandas gives beside its index
    counts = Counter(place for row in table.values() for place in enumerate(row))
    for index, row in table.items():
        cells = [row[i] if i < len(row) else "" for i in numeric]
        # A header's words do not come again and again below it, as those of a record do.
        wordy = not any(cells) and any(c and counts[i, c] > 2 for i, c in enumerate(row))
        if delimiter == WHITESPACE and len(row) > width:
            cells = row
        if row == unnamed and width > 1:
            first = None
        elif all(map(NUMBER.fullmatch, cells)):
            return index if first is None else first
        elif (len(row) == width and (wordy or _damaged(cells))) or (
            under_header and _has_number(cells)
        ):
            first = index if first is None else first
        else:
            first = None
            under_header = len(row) == width and all(row) and not _has_number(cells)
    return first


def _has_number(cells: Row) -> bool:
    """Whether a line under a header holds a value, as "about 1.5" does and "Channel 1" does not."""
    return any(NUMBER.fullmatch(cell) and not cell.isdecimal() for cell in cells)


def _damaged(cells: Row) -> bool:
    if NUMBER.fullmatch(cells[0]):
        return True
    gaps = all(_NO_VALUE.fullmatch(cell) or NUMBER.fullmatch(cell) for cell in cells)
    return gaps and any(cells)
