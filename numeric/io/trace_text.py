"""The columns of a trace in a text table, read in blocks so that memory follows the samples."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from math import isinf, nan
from typing import TextIO

import numpy as np

from numeric._arithmetic.arrays import Array
from numeric.errors import InputError
from numeric.io.columns import Choice, Columns, Roles
from numeric.io.table import (
    MISSING,
    TOTAL,
    WHITESPACE,
    are_words,
    check_text,
    is_skipped,
    split_fields,
)
from numeric.io.trace_layout import Layout, find_layout
from numeric.io.trace_sequences import Recording, word_indices

MAX_LINE = 4_000_000
"""Characters in one line."""

_BLOCK = 500_000
_HEAD_LINES = 400
_HEAD_CHARACTERS = 200_000
_OTHER_MARK = {".": ",", ",": "."}
# A number whose thousands are set off by the key.
_GROUPED = {
    mark: re.compile(rf"[-+−]?[1-9]\d{{0,2}}([{mark}]\d{{3}})+([{other}]\d*)?")
    for mark, other in _OTHER_MARK.items()
}


def read_text(
    stream: TextIO, choice: Choice, decimal: str | None, room: int, notes: list[str]
) -> Recording:
    """Reading stops once there are more than `room` rows."""
    head = _head(stream)
    layout = find_layout(head, decimal, notes)
    columns, lines = layout.columns, head[layout.first_line :]
    places = np.arange(layout.first_line, len(head)) + 1
    if choice.column is None and len(columns.cells[0]) == 1:
        # All the samples are on one line.
        cells = [column[0] for column in columns.cells[: columns.filled[-1] + 1]]
        lines = [f'"{cell}"' for cell in cells]
        places, columns = np.full(len(lines), places[0]), Columns([cells])
        layout = Layout(WHITESPACE, columns, layout.first_line, False)
    if choice.column is None and layout.perhaps_decimal_commas and not columns.headers:
        raise InputError(
            f"from line {layout.first_line + 1} on, the commas could separate two columns or mark"
            " decimals; choose a column with --column 1 or 2, or pass --decimal ,"
        )
    roles = columns.roles(choice)
    parser = _Parser(layout, roles, decimal, are_words(columns.cells[roles.samples]))
    parts, done = [parser.parse(lines, places, "\n".join(lines))], len(head)
    for block in _blocks(stream):
        lines = block.split("\n")
        parts.append(parser.parse(lines, np.arange(done, done + len(lines)) + 1, block))
        done += len(lines)
        if sum(len(part[0]) for part in parts) > room:
            break
    places, samples, *rest = map(np.concatenate, zip(*parts, strict=True))
    if layout.width == 1 and (skips := np.diff(places) > 1).any():
        notes.append(
            f"blank lines and comments among the samples are skipped, first line"
            f" {places[skips.argmax()] + 1}; write NaN where a sample is missing"
        )
    if parser.in_words and (row := _possible_footer(samples)) is not None:
        notes.append(
            f"line {places[row]}, {list(parser.words)[int(samples[row])]!r:.40}, is read as a"
            " sample, though the word stands nowhere else; remove the line if it is a footer"
        )
    times, ids = None if roles.time is None else rest[0], rest[-1] if parser.ids else None
    return Recording(columns, roles, "line", places, samples, times, ids, list(parser.words))


def _possible_footer(symbols: Array) -> int | None:
    """The first of the closing words that each occur once. A record may also end in a new state."""
    rows = np.flatnonzero(~np.isnan(symbols))
    words = symbols[rows].astype(np.intp)
    recurring = np.flatnonzero(np.bincount(words)[words] > 1)
    closing = rows[recurring[-1] + 1 :] if recurring.size else rows[:0]
    return int(closing[0]) if closing.size else None


def _head(stream: TextIO) -> list[str]:
    """The first lines. Comments do not count, since an instrument may write hundreds."""
    lines: list[str] = []
    counted = characters = 0
    while len(lines) < 50 * _HEAD_LINES and (line := stream.readline(MAX_LINE)):
        _check_line(line, len(line))
        lines.append(line.removesuffix("\n"))
        counted += not is_skipped(line)
        characters += len(line)
        if counted >= _HEAD_LINES or (characters > _HEAD_CHARACTERS and counted > 3):
            break
    return lines


def _blocks(stream: TextIO) -> Iterator[str]:
    """Whole lines, without the last line's end."""
    while block := stream.read(_BLOCK):
        block += stream.readline(MAX_LINE)
        _check_line(block, len(block) - block.rfind("\n", 0, -1))
        yield block.removesuffix("\n")


def _check_line(text: str, length: int) -> None:
    check_text(text)
    if length >= MAX_LINE:
        raise InputError(
            f"a line is longer than the limit of {MAX_LINE:,} characters;"
            " write one sample on each line"
        )


@dataclass
class _Parser:
    """Turns lines into arrays: their numbers, the samples, then any times and any ids."""

    layout: Layout
    roles: Roles
    decimal: str | None
    in_words: bool
    words: dict[str, int] = field(default_factory=dict)
    ids: dict[tuple[str, ...], int] = field(default_factory=dict)
    last_id: int = 0

    @property
    def numeric(self) -> list[int]:
        times = [] if self.roles.time is None else [self.roles.time]
        return times if self.in_words else [self.roles.samples, *times]

    @property
    def textual(self) -> list[int]:
        return [*self.roles.ids, *([self.roles.samples] if self.in_words else [])]

    def parse(self, lines: list[str], places: Array, text: str) -> list[Array]:
        found = None if "#" in text else self._by_numpy(lines, text)
        if found is None and not all(kept := [not is_skipped(line) for line in lines]):
            lines, places = list(compress(lines, kept)), places[kept]
            found = self._by_numpy(lines, "\n".join(lines))
        for place, line in zip(places[-5:], lines[-5:], strict=True):
            if TOTAL.match(line):
                raise InputError(
                    f"line {place} is a summary, not a sample; remove it: {line!r:.60}"
                )
        numbers, labels = found or self._cell_by_cell(lines, places)
        if self.in_words:
            numbers.insert(0, word_indices(map(str.strip, labels.pop()), self.words))
        return [places, *numbers, *([self._numbered(labels)] if labels else [])]

    def _by_numpy(self, lines: list[str], text: str) -> tuple[list[Array], list[list[str]]] | None:
        """The usual case, at the speed of C. None if any line needs a closer look."""
        delimiter = self.layout.delimiter
        if not text.strip() or ("." in text and (self.decimal or delimiter) in ",;"):
            return None
        if self.decimal == "," != delimiter:
            lines = text.replace(",", ".").split("\n")
        kinds = dict.fromkeys(self.textual, "O") | dict.fromkeys(self.numeric, "f8")
        try:
            table = np.loadtxt(
                lines,
                dtype=[(str(i), kinds.get(i, "U1")) for i in range(self.layout.width)],
                delimiter=None if delimiter == WHITESPACE else delimiter,
                comments=None,
                quotechar='"',
                ndmin=1,
            )
        except ValueError:
            return None
        numbers = [table[str(i)].copy() for i in self.numeric]
        if len(table) != len(lines) or any(np.isinf(column).any() for column in numbers):
            return None
        if self.decimal is None and any((abs(np.modf(one)[0]) > 0).any() for one in numbers[:1]):
            self.decimal = "."
        return numbers, [table[str(i)].tolist() for i in self.textual]

    def _cell_by_cell(self, lines: list[str], places: Array) -> tuple[list[Array], list[list[str]]]:
        width, delimiter = self.layout.width, self.layout.delimiter
        rows = [split_fields(line, delimiter) for line in lines]
        for place, line, row in zip(places.tolist(), lines, rows, strict=True):
            if len(row) == width:
                continue
            # With a delimiter, fields that are absent or empty at the end shift nothing.
            if delimiter == WHITESPACE or any(row[width:]):
                raise InputError(
                    f"line {place} has {len(row)} fields where the others have {width}:"
                    f" {line!r:.60}"
                )
            row += [""] * (width - len(row))
        cells = [[row[i] for row in rows] for i in self.numeric]
        self.decimal = self.decimal or _decimal_mark(cells, places, delimiter)
        numbers = [_numbers(column, places, self.decimal or ".") for column in cells]
        return numbers, [[row[i] for row in rows] for i in self.textual]

    def _numbered(self, labels: list[list[str]]) -> Array:
        """A blank id continues the trace above it."""
        numbers = []
        for key in zip(*(map(str.strip, column) for column in labels), strict=True):
            if any(key) or not self.ids:
                self.last_id = self.ids.setdefault(key, len(self.ids))
            numbers.append(self.last_id)
        return np.array(numbers, dtype=np.intp)


def _decimal_mark(columns: Sequence[Sequence[str]], places: Array, delimiter: str) -> str | None:
    """The mark of the first column that shows it, or None if all hold whole numbers."""
    doubt = None
    for cells in columns:
        marked = {mark: [c for c in cells if mark in c and c != mark] for mark in ".,"}
        if all(marked.values()):
            commas = sum(cell.rfind(",") > cell.rfind(".") for cell in marked[","])
            points = sum(cell.rfind(".") > cell.rfind(",") for cell in marked["."])
            return "," if commas > points else "."
        for mark, found in marked.items():
            # 1.234 is a decimal, unless it stands among whole numbers in a file with semicolons.
            doubtful = mark == "," or (delimiter == ";" and any(map(str.isdecimal, cells)))
            if found and not (doubtful and all(map(_GROUPED[mark].fullmatch, found))):
                return mark
            if found and not doubt:
                doubt = (
                    f"line {places[cells.index(found[0])]}: in {found[0]!r:.40} the {mark!r} could"
                    " mark decimals or thousands; give the decimal mark with --decimal . or"
                    " --decimal ,"
                )
    if doubt:
        raise InputError(doubt)
    return None


def _numbers(cells: Sequence[str], places: Array, decimal: str) -> Array:
    other = _OTHER_MARK[decimal]
    values: list[float] = []
    for cell in cells:
        plain = (
            cell.replace(other, "") if other in cell and _GROUPED[other].fullmatch(cell) else cell
        )
        try:
            value = float(plain.replace(",", ".").replace("−", "-"))
            valid = not (other in plain or "_" in plain or isinf(value))
        except ValueError:
            value, valid = nan, bool(MISSING.fullmatch(cell))
        if not valid:
            raise InputError(
                f"line {places[len(values)]}: {cell!r:.40} is not a finite number;"
                " correct it, or write NaN for a missing sample"
            )
        values.append(value)
    return np.array(values)
