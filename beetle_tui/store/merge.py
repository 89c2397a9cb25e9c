"""Joins another machine's record to this one. Every event has its own id, so the result is their union."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.store import foreign, tables
from beetle_tui.store.database import Database
from beetle_tui.store.learning import reteach
from beetle_tui.store.records import Enrolment, id_of, new_id
from beetle_tui.store.rows import Table
from beetle_tui.store.students import Students

BATCH = 5000

# Each comes after those that it refers to.
_TABLES: tuple[Table[Any], ...] = (
    tables.STUDENTS,
    tables.STUDENT_CHANGES,
    tables.COURSES,
    tables.SESSIONS,
    tables.UTTERANCES,
    tables.AUDIO,
    tables.DECISIONS,
    tables.ANNOTATIONS,
    tables.EXAMPLES,
    tables.SENTENCES,
    tables.SAMPLES,
    tables.WITHDRAWALS,
    tables.ADAPTATION,
)
_LINKS = ("id", "student", "merged_into", "session", "turn", "corrects")
# A row that tied two students together would survive the forgetting of one, or prevent it.
_MISFILED = """SELECT 1 FROM {table} new JOIN {parent} parent ON parent.id = new.{link} WHERE new.rowid > ?
    AND (SELECT person FROM roster WHERE id = new.student) != (SELECT person FROM roster WHERE id = parent.student)"""
_OWNERS = (
    ("utterances", "session", "sessions"),
    ("utterances", "corrects", "utterances"),
    ("decisions", "turn", "utterances"),
    ("adaptation", "turn", "utterances"),
)
_TOUCHED = """SELECT turn FROM annotations WHERE n > ?1
    UNION SELECT coalesce(turn, id) FROM examples WHERE n > ?2
    UNION SELECT corrects FROM utterances WHERE n > ?3 AND corrects IS NOT NULL
    UNION SELECT turn FROM annotations WHERE id IN (SELECT id FROM withdrawals WHERE n > ?4)
    UNION SELECT coalesce(turn, id) FROM examples WHERE id IN (SELECT id FROM withdrawals WHERE n > ?4)"""

Rows = Iterable[tuple[Table[Any], Any]]


class Merged(Struct, frozen=True):
    added: dict[str, int]  # new rows, by table
    kept_out: int  # students who have been forgotten here
    forgotten_there: list[str]  # students here whom the other machine has forgotten


class Merge:
    """Checks the source's rows and sets the new ones aside, so that `finish` holds the write lock only to copy them."""

    def __init__(self, db: Database, path: Path, watch: Callable[[Rows, int], Rows] = lambda rows, total: rows) -> None:
        """`watch` is given the rows and their number, and passes them on."""
        self._db, self._path, self._watch = db, path, watch
        self._drafts = {table: f"temp.{table.name}_{new_id()}" for table in _TABLES}
        with foreign.opened(path) as source:
            self._barred = _forgotten_students(db, source)
            self._draft(source, set(self._barred))

    def finish(self) -> Merged:
        """All or nothing."""
        db = self._db
        with foreign.opened(self._path) as source, db.writing():
            # Someone may have been forgotten meanwhile, or by an earlier file of the same import.
            if (barred := _forgotten_students(db, source)) != self._barred:
                self._draft(source, set(barred))
            _keep_out(db, set(map(id_of, barred)))
            ends = {table.name: db.value(f"SELECT max(rowid) FROM {table.name}") or 0 for table in _TABLES}
            added = {table.name: count for table in _TABLES if (count := self._copy(table, source))}

            if "students" in added or "student_changes" in added:
                Students(db).rebuild_roster()
            for name, link, parent in _OWNERS:
                if db.rows(_MISFILED.format(table=name, link=link, parent=parent), ends[name]):
                    raise source.fault(f"A row of {name} is filed under the wrong student")
            touched = db.column(
                _TOUCHED, *(ends[name] for name in ("annotations", "examples", "utterances", "withdrawals"))
            )
            for batch in _batches(touched):
                reteach(db, batch)
            return Merged(added, len(barred), _take_on_forgotten(db, source))

    def _draft(self, source: foreign.Foreign, barred: set[str]) -> None:
        insertions = {table: table.insertion_into(draft) for table, draft in self._drafts.items()}
        rows = ((table, record) for table in _TABLES for record in source.read(table))
        with self._db.drafting():
            execute = self._db.connection.execute
            for table, draft in self._drafts.items():
                execute(f"DROP TABLE IF EXISTS {draft}")
                execute(f"CREATE TABLE {draft} AS SELECT {table.columns} FROM {table.name} LIMIT 0")
            for table, record in self._watch(rows, sum(map(source.count, _TABLES))):
                if barred and any(getattr(record, link, None) in barred for link in _LINKS):
                    if hasattr(record, "id"):
                        barred.add(record.id)
                    continue
                values = table.values(replace(record, imported=True) if isinstance(record, Enrolment) else record)
                try:
                    execute(insertions[table], values)
                except OverflowError as error:
                    raise source.fault(f"A row of {table.name} is damaged") from error

    def _copy(self, table: Table[Any], source: foreign.Foreign) -> int:
        copying = f"""INSERT INTO {table.name} ({table.columns}) SELECT * FROM {self._drafts[table]} new
            WHERE NOT EXISTS (SELECT 1 FROM {table.name} WHERE {table.key} = new.{table.key}) ORDER BY rowid"""
        try:
            return self._db.connection.execute(copying).rowcount
        except sqlite3.IntegrityError as error:
            raise source.fault(f"A row of {table.name} is damaged, or refers to one that is missing") from error


def _batches(keys: Iterable[str]) -> Iterator[list[str]]:
    remaining = iter(keys)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def _forgotten_students(db: Database, source: foreign.Foreign) -> set[str]:
    """The source's students who have been forgotten here, under any id that it knows to be theirs."""
    forgotten = set(db.column("SELECT id FROM forgotten"))
    here = set(db.column("SELECT id FROM students"))
    barred = {student.id for student in source.read(tables.STUDENTS) if id_of(student.id) in forgotten}
    merges = [{each.student, each.merged_into} for each in source.read(tables.STUDENT_CHANGES) if each.merged_into]
    while more := {student for pair in merges if pair & barred for student in pair} - barred - here:
        barred |= more
    return barred


def _keep_out(db: Database, hashes: set[str]) -> None:
    for hashed in hashes - set(db.column("SELECT id FROM forgotten")):
        db.change("INSERT INTO forgotten (id, stage) VALUES (?, 'done')", hashed)


def _take_on_forgotten(db: Database, source: foreign.Foreign) -> list[str]:
    """Keep out whom the source keeps out. An import never erases, so those who are already here are only named."""
    here = {id_of(student): name for student, name in db.rows("SELECT id, shown FROM roster")}
    there = source.forgotten()
    _keep_out(db, there - here.keys())
    return sorted({here[hashed] for hashed in there & here.keys()})
