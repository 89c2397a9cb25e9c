"""Joins another machine's record to this one. Every event has its own id, so the result is their union."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from beetle_tui.store import foreign, tables
from beetle_tui.store.database import STEP_ROWS, Database, Watch, unwatched
from beetle_tui.store.draft import TABLES, Draft
from beetle_tui.store.forks import forked_at
from beetle_tui.store.learning import reteach, taught_by
from beetle_tui.store.records import id_of
from beetle_tui.store.rows import Table
from beetle_tui.store.students import Students

_PEOPLE = (tables.STUDENTS, tables.STUDENT_CHANGES)
# Withdrawals go first, so that nothing is taught that has been taken back.
_IN_PARTS = sorted(TABLES[len(_PEOPLE) :], key=lambda table: table is not tables.WITHDRAWALS)
_OF_TURNS = [table for table in TABLES if "turn" in table.fields]


class Merged(Struct, frozen=True):
    added: dict[str, int]  # new rows, by table
    kept_out: int  # students who have been forgotten here
    forgotten_there: list[str]  # students here whom the other machine has forgotten


class Merge:
    """Making one checks the whole source, and changes nothing."""

    def __init__(self, db: Database, path: Path, vet: foreign.Vet = None, watch: Watch = unwatched) -> None:
        self._db, self._path, self._vet, self._watch = db, path, vet, watch
        self._added: Counter[str] = Counter()
        self._read()

    def finish(self) -> Merged:
        """If it is cut short, whole turns have arrived, and another import brings the rest."""
        self._db.write_in_spells(self._steps())
        while self._is_stale():
            self._read()
            self._db.write_in_spells(self._steps())
        return Merged(dict(+self._added), len(self._barred), self._take_on_forgotten())

    def _read(self) -> None:
        with foreign.opened(self._path) as source:
            self._students = {student.id: student.name for student in source.read(tables.STUDENTS)}
            merges = [(each.student, each.merged_into) for each in source.read(tables.STUDENT_CHANGES)]
            forks = [
                (source.speaker_of(turn), fork) for fork, name in self._students.items() if (turn := forked_at(name))
            ]
            # Whoever keeps the first of a pair out keeps the second out too.
            self._ties = [
                (one, other) for one, other in (*merges, *(pair[::-1] for pair in merges), *forks) if one and other
            ]
            self._forgotten_there = source.forgotten()
            self._last_forgotten = self._db.value("SELECT max(n) FROM forgotten")
            self._barred = self._forgotten_students()
            self._draft = Draft(self._db, source, self._barred, self._vet, self._watch)

    def _forgotten_students(self) -> set[str]:
        """The source's students who have been forgotten here, under any id that it knows, and their forks."""
        forgotten = set(self._db.column("SELECT id FROM forgotten"))
        here = set(self._db.column("SELECT id FROM students"))
        barred = {student for student in self._students if id_of(student) in forgotten}
        while more := {other for one, other in self._ties if one in barred} - barred - here:
            barred |= more
        return barred

    def _is_stale(self) -> bool:
        """Whether one of its students has been forgotten meanwhile, or by an earlier file of the same import."""
        if (last := self._db.value("SELECT max(n) FROM forgotten")) != self._last_forgotten:
            if self._forgotten_students() != self._barred:
                return True
            self._last_forgotten = last
        return False

    def _steps(self) -> Iterator[None]:
        if self._is_stale():
            return
        self._keep_out(set(map(id_of, self._barred)))
        for table in _PEOPLE:
            self._copy(table, "true")
        if any(self._added[table.name] for table in _PEOPLE):
            Students(self._db).rebuild_roster()
        spans = [(table, span) for table in _IN_PARTS for span in self._draft.spans(table, STEP_ROWS)]
        for table, span in self._watch(spans, "Importing", len(spans)):
            yield
            if self._is_stale():
                return
            touched = self._copy(table, span)
            if table is tables.UTTERANCES:
                for attached in _OF_TURNS:
                    touched += self._copy(
                        attached, f"turn IN (SELECT id FROM {self._draft.of(table.name)} WHERE {span})"
                    )
            if touched:
                reteach(self._db, touched)

    def _copy(self, table: Table[Any], which: str) -> list[str]:
        """Gives the turns and examples whose teaching the new rows may change."""
        new = f"""FROM {self._draft.of(table.name)} new WHERE {which}
            AND NOT EXISTS (SELECT 1 FROM {table.name} WHERE {table.key} = new.{table.key}) ORDER BY rowid"""
        about = {tables.UTTERANCES: "corrects", tables.ANNOTATIONS: "turn", tables.EXAMPLES: "coalesce(turn, id)"}
        if table is tables.WITHDRAWALS:
            touched = taught_by(self._db, self._db.column(f"SELECT id {new}"))
        else:
            touched = self._db.column(f"SELECT {about[table]} {new}") if table in about else []
        self._added[table.name] += self._db.change(f"INSERT INTO {table.name} ({table.columns}) SELECT * {new}")
        return list(filter(None, touched))

    def _keep_out(self, hashes: set[str]) -> None:
        with self._db.writing():
            for hashed in hashes - set(self._db.column("SELECT id FROM forgotten")):
                self._db.change("INSERT INTO forgotten (id, stage) VALUES (?, 'done')", hashed)

    def _take_on_forgotten(self) -> list[str]:
        """Keep out whom the source keeps out. An import never erases, so those who are already here are only named."""
        here = {id_of(student): name for student, name in self._db.rows("SELECT id, shown FROM roster")}
        self._keep_out(self._forgotten_there - here.keys())
        return sorted({here[hashed] for hashed in self._forgotten_there & here.keys()})
