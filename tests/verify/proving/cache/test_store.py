"""A damaged store gives what was written, or nothing."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from verify.proving.cache import store

ENTRIES = {bytes([k]) * 32: f"value {k} ".encode() * 20 for k in range(60)}


@pytest.fixture
def file(tmp_path):
    store.write(path := tmp_path / "new" / "checks", ENTRIES)
    assert store.read(path, [*ENTRIES, b"absent"]) == ENTRIES
    return path


def test_changed_bytes_never_give_another_value(file):
    whole, lost = file.read_bytes(), 0
    for seed in range(300):
        random, damaged = Random(seed), bytearray(whole)
        for _ in range(random.choice([1, 5, 50])):
            damaged[random.randrange(random.choice([200, 4096, len(whole)]))] = random.randrange(
                256
            )
        file.write_bytes(damaged)
        found = store.read(file, list(ENTRIES))
        assert found.items() <= ENTRIES.items()
        lost += len(ENTRIES) - len(found)
        store.write(file, ENTRIES)
    assert lost


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:5000], lambda b: b"text" * 999])
def test_a_ruined_file_is_begun_again(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert store.read(file, list(ENTRIES)) == {}
    store.write(file, ENTRIES)
    assert store.read(file, list(ENTRIES)) == ENTRIES


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE entries SET (value, seal) = (SELECT 'x', seal FROM entries)",
        "UPDATE entries SET key = CAST(substr(key, 2) AS BLOB)",
        "UPDATE entries SET value = NULL",
        "ALTER TABLE entries DROP COLUMN seal",
    ],
)
def test_altered_rows_are_not_read(file, change):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(change)
    assert store.read(file, [*ENTRIES, *(key[1:] for key in ENTRIES)]) == {}


def test_a_locked_file_is_done_without_and_kept(file, monkeypatch):
    monkeypatch.setattr(store, "_BUSY_SECONDS", 0)
    with closing(sqlite3.connect(file)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert store.read(file, list(ENTRIES)) == {}
        store.write(file, {b"new": b"value"})
    assert store.read(file, list(ENTRIES)) == ENTRIES


def test_a_place_that_cannot_be_written_is_done_without(file):
    for impossible in file / "below" / "checks", file.parent:
        store.write(impossible, ENTRIES)
        assert store.read(impossible, list(ENTRIES)) == {}
    assert store.read(file, list(ENTRIES)) == ENTRIES


def test_the_oldest_entries_make_way(file, monkeypatch):
    monkeypatch.setattr(store, "MOST_ENTRIES", 3)
    store.write(file, {b"new": b"value"})
    assert list(store.read(file, [*ENTRIES, b"new"])) == [*list(ENTRIES)[-2:], b"new"]
