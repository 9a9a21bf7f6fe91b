"""A text table as rows of fields. Matrices and traces are both read through this."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from numeric.errors import InputError

WHITESPACE = " "
"""The delimiter of a table whose fields are set apart by any run of spaces."""

# A spreadsheet writes a failed cell as #N/A or the like. That is a missing value, not a comment.
_FAILED_CELL = r"#(N/A|DIV/0!|VALUE!|NUM!|REF!|NAME\?|NULL!)"
NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*([eE][-+−]?\d+)?")
DASH = re.compile(r"[-−–—.·]|--")
MISSING = re.compile(rf"(?i)|[-+]?nan|na|<na>|n/a|null|none|\?|{DASH.pattern}|{_FAILED_CELL}")
TOTAL = re.compile(r"(?i)\W*((grand |sub|row |column )?totals?|sum|mean|average)\b")
COMMA_NUMBER = re.compile(r"\s*[-+−]?\d[\d.]*(,\d+)?([eE][-+−]?\d+)?\s*")

_WORD = re.compile(r"(?i)(?!inf(inity)?$)[^\W\d_]")
_SKIPPED = re.compile(rf"[\s,;|\x1a]*$|\s*(?!{_FAILED_CELL})#")
_ONLY_AS_DECIMAL = re.compile(r"^\s*[-−]0,|^[^.]*,0\d")
# So that such a line is taken for data, rather than skipped as a header.
_FULL_WIDTH = str.maketrans("．－", ".-")


def open_text(path: str | Path) -> TextIO:
    """Numbers and keys are ASCII, so a title in another encoding does no harm."""
    return Path(path).open(encoding="utf-8-sig", errors="replace")


def check_text(text: str) -> None:
    if "\0" in text:
        raise InputError("it is not UTF-8 text; save it as text in UTF-8, or as .npy")


def is_skipped(line: str) -> bool:
    """Whether the line is a comment, or holds nothing but delimiters."""
    return bool(_SKIPPED.match(line))


def are_words(cells: Iterable[str]) -> bool:
    """Whether these are symbols such as O and C: mostly they start with a letter, and repeat."""
    present = [cell for cell in cells if not MISSING.fullmatch(cell)]
    words = [cell for cell in present if _WORD.match(cell)]
    return 2 * len(words) > len(present) >= 2 * len(set(present))


def typical_lines(lines: Sequence[str]) -> list[str]:
    """Titles and headers stand at the top, so the later lines show what a data line looks like."""
    numeric = [line for line in lines if re.search(r"\d", line) and not is_skipped(line)]
    if not numeric:
        raise InputError("there are no numbers in it")
    return numeric[min(len(numeric) // 2, max(len(numeric) - 3, 1), len(numeric) - 1) :]


def find_delimiter(typical: Sequence[str], decimal: str | None = None) -> str:
    bare = [re.sub(r'"[^"]*"', "", line) for line in typical]
    for delimiter in "\t;|":
        if 2 * sum(delimiter in line for line in bare) > len(bare):
            return delimiter
    if decimal == "," or not any("," in line for line in bare):
        return WHITESPACE
    if all(COMMA_NUMBER.fullmatch(word) for line in bare for word in line.split()) and (
        all(len(line.split()) > 1 for line in bare)
        or (decimal is None and any(map(_ONLY_AS_DECIMAL.search, bare)))
    ):
        return WHITESPACE
    return ","


def split_fields(line: str, delimiter: str) -> list[str]:
    """The fields, without their quotes and padding."""
    if not line.isascii():
        line = line.translate(_FULL_WIDTH)
    if '"' not in line:
        return line.split() if delimiter == WHITESPACE else [*map(str.strip, line.split(delimiter))]
    if delimiter == WHITESPACE:
        cells = re.findall(r'"[^"]*"|\S+', line)
    else:
        field = rf'( *"(?:[^"]|"")*" *|[^{delimiter}]*)[{delimiter}]'
        cells = re.findall(field, line + delimiter)
    return [cell.strip().strip('"').strip() for cell in cells]
