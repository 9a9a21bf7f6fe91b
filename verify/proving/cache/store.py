"""Byte strings under keys, in SQLite. Whatever goes wrong with the file is a miss."""

import hashlib
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

MOST_ENTRIES = 20_000
"""The oldest make way. A run of the whole paper leaves about 700."""
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_BUSY_SECONDS = 0.5


def default_file() -> Path | None:
    """In the user's own directory, where no checked-out project can put one. CI has none."""
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        return None
    if chosen := os.environ.get("AHMM_CACHE_DIR"):
        return Path(chosen).absolute() / "checks.sqlite3"
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    return home / "aliased-hmm" / "checks.sqlite3" if home.is_absolute() else None


def read(file: Path, keys: Sequence[bytes]) -> dict[bytes, bytes]:
    """The entries that are there, and are as they were written."""
    found = {}
    query = "SELECT CAST(value AS BLOB), CAST(seal AS BLOB) FROM entries WHERE key = ?"
    with _tolerating_faults(file), _opened(file) as database:
        for key in keys:
            for value, seal in database.execute(query, [key]):
                if value and seal == _seal(key, value):
                    found[key] = value
    return found


def write(file: Path, entries: Mapping[bytes, bytes]) -> None:
    rows = [(key, value, _seal(key, value)) for key, value in entries.items()]
    oldest = "DELETE FROM entries WHERE rowid <= (SELECT max(rowid) FROM entries) - ?"
    with _tolerating_faults(file), _opened(file) as database:
        database.executemany("REPLACE INTO entries (key, value, seal) VALUES (?, ?, ?)", rows)
        database.execute(oldest, [MOST_ENTRIES])


def _seal(key: bytes, value: bytes) -> bytes:
    """SQLite does not notice a changed byte within a row."""
    return hashlib.sha256(key + value).digest()


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(file, timeout=_BUSY_SECONDS)) as database, database:
        # Damage from a power cut costs only time, and waiting for the disk would cost more.
        database.execute("PRAGMA synchronous = OFF")
        database.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, value, seal)")
        yield database


@contextmanager
def _tolerating_faults(file: Path) -> Iterator[None]:
    """A file that is locked or cannot be written is done without. A damaged one is begun again."""
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGED and not isinstance(error, OSError):
            with suppress(OSError):
                file.unlink()
