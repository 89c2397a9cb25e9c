"""The rows of another machine's record that are new here, checked and set aside. It takes no lock on the record."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from beetle_tui.store import tables
from beetle_tui.store.database import Database, Watch, batches
from beetle_tui.store.foreign import Foreign, Vet
from beetle_tui.store.records import Enrolment, new_id
from beetle_tui.store.rows import Table
from beetle_tui.store.students import Merges

# Each comes after those that it refers to.
TABLES: tuple[Table[Any], ...] = (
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
_CHECKED_AT_ONCE = 5000


class Draft:
    """Temporary tables, in a private file that SQLite deletes."""

    def __init__(self, db: Database, source: Foreign, barred: set[str], vet: Vet, watch: Watch) -> None:
        self._db = db
        self._suffix = new_id()
        self._set_aside(source, set(barred), vet, watch)
        self._check_links(source, watch)

    def of(self, table: str) -> str:
        return f"{table}_{self._suffix}"

    def spans(self, table: Table[Any], size: int) -> Iterator[str]:
        """Conditions that between them pick every row, in order."""
        count = self._db.value(f"SELECT max(rowid) FROM {self.of(table.name)}") or 0
        return (f"rowid BETWEEN {first} AND {first + size - 1}" for first in range(1, count + 1, size))

    def _set_aside(self, source: Foreign, barred: set[str], vet: Vet, watch: Watch) -> None:
        db = self._db
        for table in TABLES:
            draft = self.of(table.name)
            db.rows(f"CREATE TEMP TABLE {draft} AS SELECT {table.columns} FROM {table.name} LIMIT 0")
            db.rows(f"CREATE UNIQUE INDEX {draft}_key ON {draft} ({table.key})")
            if "turn" in table.fields and table.key != "turn":
                db.rows(f"CREATE INDEX {draft}_turn ON {draft} (turn)")
        insertions = {table: table.insertion_into(self.of(table.name)) for table in TABLES}
        rows = ((table, record) for table in TABLES for record in source.read(table, vet))
        for batch in batches(watch(rows, "Checking", sum(map(source.count, TABLES)))):
            with db.drafting():
                for table, record in batch:
                    if barred and any(getattr(record, link, None) in barred for link in _LINKS):
                        barred.add(getattr(record, table.key))
                        continue
                    values = table.values(replace(record, imported=True) if isinstance(record, Enrolment) else record)
                    try:
                        db.connection.execute(insertions[table], values)
                    except (OverflowError, sqlite3.IntegrityError) as error:
                        raise source.fault(f"A row of {table.name} is damaged") from error

    def _check_links(self, source: Foreign, watch: Watch) -> None:
        db = self._db
        merges = Merges()
        for changes in ("student_changes", self.of("student_changes")):
            for student, into in db.rows(f"SELECT student, merged_into FROM {changes} WHERE merged_into IS NOT NULL"):
                merges.add(student, into)
        checks = [
            (table, link, parent, span)
            for table in TABLES
            for link, parent in db.rows('SELECT "from", "table" FROM pragma_foreign_key_list(?)', table.name)
            for span in self.spans(table, _CHECKED_AT_ONCE)
        ]
        for table, link, parent, span in watch(checks, "Checking links", len(checks)):
            is_owned = "student" in table.fields and parent in ("sessions", "utterances")
            own, theirs = ("new.student", "student") if is_owned else ("1", "1")
            earlier = "AND rowid < new.rowid" if parent == table.name else ""
            owners = f"""SELECT DISTINCT {own}, coalesce(
                    (SELECT {theirs} FROM {self.of(parent)} WHERE id = new.{link} {earlier}),
                    (SELECT {theirs} FROM {parent} WHERE id = new.{link}))
                FROM {self.of(table.name)} new WHERE {span} AND {link} IS NOT NULL"""
            for student, owner in db.rows(owners):
                if owner is None:
                    raise source.fault(f"A row of {table.name} refers to one that is missing")
                # A row that tied two students together would survive the forgetting of one, or prevent it.
                if merges.person(student) != merges.person(owner):
                    raise source.fault(f"A row of {table.name} is filed under the wrong student")
