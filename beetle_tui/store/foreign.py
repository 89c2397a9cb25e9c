"""Reads another machine's database, trusting nothing in it."""

import math
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec

from beetle_tui.course.schema import Course
from beetle_tui.errors import BeetleError
from beetle_tui.store import disk, faults, records
from beetle_tui.store.database import LOCK_PATIENCE, MAX_ROW_BYTES
from beetle_tui.store.rows import Record, Table
from beetle_tui.store.students import clean_name

LATEST = 2**32  # leaves room for the events here that must be dated after it
_REMEDY = "Nothing has been imported. Copy it again, with Beetle closed on its machine and the same version on both."
_JSON_FIELDS = ("settings", "opening", "state", "state_before", "state_after", "outcome", "preferences")

Vet = Callable[[Any], None] | None  # raises ValueError for a record that the layers above could not use


class Foreign:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.connection = connection
        self.path = path

    def fault(self, title: str) -> BeetleError:
        return BeetleError(title, _REMEDY, self.path)

    def _rows(self, table: str, columns: str, clause: str = "ORDER BY rowid", *parameters: str) -> Iterator[Any]:
        try:
            # A view, a virtual table or a generated column would run the file's own SQL when read.
            plain = """SELECT count(*) FROM sqlite_master WHERE name = :table AND type = 'table' AND rootpage > 0
                AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(:table) WHERE hidden)"""
            if not self.connection.execute(plain, {"table": table}).fetchone()[0]:
                raise self.fault(f"Its table {table} is missing or has been altered")
            yield from iter(
                self.connection.execute(f"SELECT {columns} FROM {table} {clause}", parameters).fetchone, None
            )
        except sqlite3.Error as error:
            raise self.fault(f"{faults.explain(error, self.path).title} (in {table})") from error

    def count(self, table: Table[Any]) -> int:
        return sum(count for (count,) in self._rows(table.name, "count(*)", clause=""))

    def forgotten(self) -> set[str]:
        return {found for (found,) in self._rows("forgotten", "id") if isinstance(found, str)}

    def speaker_of(self, turn: str) -> str | None:
        """Given the start of its id."""
        found = self._rows("utterances", "student", "WHERE id >= ? AND id < ?", turn, turn + "~")
        return next((str(student) for (student,) in found), None)

    def read(self, table: Table[Record], vet: Vet = None) -> Iterator[Record]:
        for number, row in enumerate(self._rows(table.name, table.columns), 1):
            try:
                record = table.read(row)
                _check(record)
                if vet:
                    vet(record)
            except (msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
                raise self.fault(f"Row {number} of {table.name} is damaged: {str(error)[:200]}") from error
            yield record


def _check(record: msgspec.Struct) -> None:
    """What the types alone do not say."""
    for name in _JSON_FIELDS:
        if (text := getattr(record, name, None)) is not None:
            msgspec.json.decode(text, type=msgspec.Raw)
    if getattr(record, "at", 0) > LATEST:
        raise ValueError("its date is impossibly late")
    match record:
        case records.StoredCourse(id=stated, content=content):
            msgspec.json.decode(content, type=Course)
            if stated != records.id_of(content):
                raise ValueError("the course does not match its hash")
        case records.Decision(confidence=confidence) if math.isnan(confidence):
            raise ValueError("its confidence is not a number")
        case records.Recording(flac=flac) if not flac.startswith(b"fLaC"):
            raise ValueError("the recording is not FLAC")
        case records.Enrolment(name=name) | records.StudentChange(name=str(name)):
            try:
                clean_name(name)
            except BeetleError as error:
                raise ValueError(error.title) from error


@contextmanager
def opened(path: Path) -> Iterator[Foreign]:
    """One unchanging view of the file, which is left as it was."""
    try:
        connection = sqlite3.connect(disk.address(path, writing=False), uri=True, timeout=LOCK_PATIENCE)
    except sqlite3.Error as error:
        raise faults.explain(error, path) from error
    with closing(connection):
        try:
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
            connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; BEGIN")
            version = faults.schema_version(connection, path)
        except sqlite3.Error as error:
            raise faults.explain(error, path) from error
        if not version:
            raise BeetleError("The database is empty", "If a file ending in -wal lay beside it, copy that too.", path)
        yield Foreign(connection, path)
