"""Connections and transactions."""

import json
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from beetle_tui.errors import BeetleError
from beetle_tui.store import disk, faults, schema
from beetle_tui.store.rows import Record, Table

LOCK_PATIENCE = 15.0
LOCK_RETRY = 0.002
SPELL = 0.05  # seconds for which long work holds the write lock at a time
REST = 0.02  # and then leaves it to others
STEP_ROWS = 20
MAX_ROW_BYTES = 64 << 20
WAL_BYTES_KEPT = 16 << 20

# Binds a list of any length, given through `listed`, as one parameter.
LISTED = "(SELECT value FROM json_each(?))"

Item = TypeVar("Item")
Watch = Callable[[Iterable[Any], str, int], Iterable[Any]]  # passes items on, told what they are for and how many


def unwatched(items: Iterable[Item], doing: str, total: int) -> Iterable[Item]:
    return items


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, STEP_ROWS)), [])


def attempts() -> Iterator[None]:
    """Paces the tries at something that other programs can hold up, until patience runs out."""
    deadline = time.monotonic() + LOCK_PATIENCE
    yield
    while time.monotonic() < deadline:
        time.sleep(REST)
        yield


def listed(values: Iterable[str | int]) -> str:
    return json.dumps(list(values))


class Health(Struct, frozen=True):
    journal: str
    network: bool
    private: bool
    problems: list[str]


class Database:
    """One SQLite file, with a connection for each thread that uses it."""

    def __init__(self, path: Path, create: bool = True) -> None:
        self.path = path
        self._local = threading.local()
        if create:
            disk.create_private(path)
        elif not disk.exists(path):
            raise BeetleError("There is no database here yet", "Take a lesson first, or name one with --db.", path)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        with self._explained():
            version = faults.schema_version(self.connection, self.path)
            # A file that has once been on a network keeps its rollback journal: the server sees it as local.
            if disk.on_network(self.path):
                self._when_unlocked("PRAGMA journal_mode = DELETE")
            elif version == 0:
                self._when_unlocked("PRAGMA journal_mode = WAL")
        if version < schema.VERSION:
            with self.writing():
                # Another program may have done it while this one waited.
                if faults.schema_version(self.connection, self.path) < schema.VERSION:
                    schema.migrate(self.connection)

    @property
    def connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            address = disk.address(self.path, writing=True)
            connection = sqlite3.connect(address, uri=True, timeout=LOCK_PATIENCE, isolation_level=None)
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA;"
                f"PRAGMA journal_size_limit = {WAL_BYTES_KEPT};"
                "PRAGMA fullfsync = ON"  # on macOS, a plain fsync stops at the drive's cache
            )
            self._local.connection = connection
        return connection

    def close(self) -> None:
        """Other threads' connections close as they are collected."""
        if connection := getattr(self._local, "connection", None):
            connection.close()
        self._local = threading.local()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise faults.explain(error, self.path) from error
        except UnicodeEncodeError as error:
            raise BeetleError("That text is not valid Unicode", "Set the terminal to UTF-8.") from error

    @contextmanager
    def _waiting(self, seconds: float) -> Iterator[None]:
        """Shortens SQLite's own wait for a lock."""
        self.rows(f"PRAGMA busy_timeout = {int(seconds * 1000)}")
        try:
            yield
        finally:
            self.rows(f"PRAGMA busy_timeout = {int(LOCK_PATIENCE * 1000)}")

    def _when_unlocked(self, statement: str) -> None:
        """SQLite's own wait backs off to 100 ms, which starves one writer among many and ignores Ctrl-C."""
        deadline = time.monotonic() + LOCK_PATIENCE
        with self._waiting(0):
            while True:
                try:
                    self.connection.execute(statement)
                    return
                except sqlite3.OperationalError as error:
                    if faults.primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise
                time.sleep(LOCK_RETRY)

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[None]:
        """One commit for all that is written inside. Only a durable one waits for the disk."""
        with self._explained():
            connection = self.connection
            if connection.in_transaction:
                yield
                return
            # EXTRA is FULL, and on a network folder it also syncs the removal of the journal, which is the commit.
            connection.execute(f"PRAGMA synchronous = {'EXTRA' if durable else 'NORMAL'}")
            try:
                self._when_unlocked("BEGIN IMMEDIATE")
                yield
                connection.commit()
            finally:
                connection.rollback()

    def write_in_spells(self, steps: Iterator[object]) -> None:
        """For long work, which must not lock lessons out. It may be committed wherever it yields."""
        while True:
            with self.writing():
                deadline = time.monotonic() + SPELL
                if all(time.monotonic() < deadline for _ in steps):
                    return
            time.sleep(REST)

    @contextmanager
    def drafting(self) -> Iterator[None]:
        """For writes to temporary tables alone, which take no lock on the record."""
        with self._explained():
            self.connection.execute("SAVEPOINT draft")
            try:
                yield
            finally:
                if self.connection.in_transaction:
                    self.connection.execute("RELEASE draft")

    def checkpoint(self, mode: Literal["PASSIVE", "TRUNCATE"]) -> bool:
        """Copy the log into the file, and with TRUNCATE empty it. False if another program's reading prevents that."""
        with self._waiting(SPELL):  # TRUNCATE holds the write lock while it waits
            busy, logged, copied = self.rows(f"PRAGMA wal_checkpoint({mode})")[0]
        return not busy and logged == copied

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with self._explained():
            return self.connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: object) -> Any:
        return next(iter(self.column(sql, *parameters)), None)

    def change(self, sql: str, *parameters: object) -> int:
        """The number of rows changed."""
        with self.writing():
            return self.connection.execute(sql, parameters).rowcount

    def select(self, table: Table[Record], clause: str, *parameters: object) -> list[Record]:
        rows = self.rows(f"SELECT {table.columns} FROM {table.name} {clause}", *parameters)
        try:
            return [table.read(row) for row in rows]
        except msgspec.DecodeError as error:
            raise BeetleError(f"A row of {table.name} is corrupt: {error}", "Restore a backup.", self.path) from error

    def append(self, table: Table[Record], records: Iterable[Record]) -> int:
        """The number that were new."""
        with self.writing():
            return self.connection.executemany(table.insertion, map(table.values, records)).rowcount

    def full_id(self, table: Table[Any], prefix: str, noun: str, remedy: str) -> str:
        start = prefix.strip().lower()
        found = self.column(f"SELECT id FROM {table.name} WHERE id >= ? AND id < ? LIMIT 2", start, start + "~")
        if not start or not found:
            raise BeetleError(f"There is no {noun} {prefix!r}", remedy, self.path)
        if len(found) > 1:
            raise BeetleError(f"More than one {noun} starts with {prefix!r}", "Give more of the id.", self.path)
        return str(found[0])

    def health(self) -> Health:
        problems = [line for line in self.column("PRAGMA quick_check(5)") if line != "ok"]
        orphans = self.column('SELECT DISTINCT "table" FROM pragma_foreign_key_check')
        problems += [f"{table} refers to rows that are missing" for table in orphans]
        return Health(
            self.value("PRAGMA journal_mode"), disk.on_network(self.path), disk.is_private(self.path), problems
        )
