"""Students: ids with names."""

import unicodedata
from collections import Counter

from beetle_tui.errors import BeetleError
from beetle_tui.printable import printable
from beetle_tui.store.database import Database
from beetle_tui.store.records import Enrolment, Json, Student, StudentChange, StudentSummary
from beetle_tui.store.tables import STUDENT_CHANGES, STUDENT_SUMMARIES, STUDENTS

MAX_NAME = 100
ID_SHOWN = 6

# Every id that belongs to the same person as the one bound.
SAME_PERSON = "(SELECT id FROM roster WHERE person = (SELECT person FROM roster WHERE id = ?))"


def clean_name(name: str) -> str:
    cleaned = " ".join(unicodedata.normalize("NFC", printable(name)).split())
    if not 0 < len(cleaned) <= MAX_NAME:
        raise BeetleError(f"A name needs between 1 and {MAX_NAME} characters", "Give another name.")
    return cleaned


class Merges:
    """Who each student has become."""

    def __init__(self) -> None:
        self._into: dict[str, str] = {}

    def add(self, student: str, into: str) -> None:
        if self.person(student) != self.person(into):
            self._into[self.person(student)] = self.person(into)

    def person(self, student: str) -> str:
        while student in self._into:
            student = self._into[student]
        return student


class Students:
    def __init__(self, db: Database) -> None:
        self.db = db

    def all(self) -> list[Student]:
        people = [Student(*row) for row in self.db.rows("SELECT id, shown FROM roster WHERE id = person")]
        return sorted(people, key=lambda student: student.name.casefold())

    def summaries(self) -> list[StudentSummary]:
        return self.db.select(STUDENT_SUMMARIES, "ORDER BY name COLLATE NOCASE")

    def names_ever(self) -> list[tuple[str, str]]:
        """Each student with each name that they have gone by."""
        return self.db.rows(
            """SELECT person, students.name FROM students JOIN roster USING (id) UNION
            SELECT person, c.name FROM student_changes c JOIN roster ON roster.id = student WHERE c.name IS NOT NULL"""
        )

    def named(self, name: str) -> Student:
        """The student who answers to this name, made if there is none. A namesake from another machine comes second."""
        name = clean_name(name)
        with self.db.writing():
            if shown := [student for student in self.all() if student.name.casefold() == name.casefold()]:
                return shown[0]
            if self._called(name):
                return self.find(name)
            enrolment = Enrolment(name)
            self.db.append(STUDENTS, [enrolment])
            self.db.change("INSERT INTO roster VALUES (?, ?, ?, ?, 0)", enrolment.id, enrolment.id, name, name)
        return Student(enrolment.id, name)

    def get(self, student: str) -> Student:
        """Who this id belongs to now."""
        found = self.db.rows("SELECT person, shown FROM roster WHERE id = ?", student)
        return Student(*found[0]) if found else self.find(student)

    def find(self, name_or_id: str) -> Student:
        """The one student with this name, or whose id starts so."""
        wanted = clean_name(name_or_id)
        found = self._called(wanted)
        if not found and len(wanted) >= ID_SHOWN:
            sql = "SELECT DISTINCT person, shown FROM roster WHERE instr(id, ?) = 1"
            found = [Student(*row) for row in self.db.rows(sql, wanted.lower())]
        if not found:
            raise BeetleError(f"There is no student {wanted!r}", "`beetle students` lists them.", self.db.path)
        if len(found) > 1:
            ids = ", ".join(student.id[:ID_SHOWN] for student in found)
            remedy = f"Give one of their ids instead: {ids}. `beetle students` tells them apart."
            raise BeetleError(f"{len(found)} students answer to {wanted!r}", remedy, self.db.path)
        return found[0]

    def _called(self, name: str) -> list[Student]:
        people = self.db.rows("SELECT id, shown, name FROM roster WHERE id = person")
        return [Student(*row[:2]) for row in people if name.casefold() in (row[1].casefold(), row[2].casefold())]

    def rename(self, student: str, name: str) -> None:
        name = clean_name(name)
        with self.db.writing():
            if any(other.id != student for other in self._called(name)):
                remedy = "Choose another name or, if they are one person, use `beetle students merge`."
                raise BeetleError(f"Another student is already called {name!r}", remedy)
            self._record(StudentChange(student, name=name))

    def merge(self, student: str, into: str) -> None:
        if student == into:
            raise BeetleError("Those are the same student", "`beetle students` lists them.")
        self._record(StudentChange(student, merged_into=into))

    def prefer(self, student: str, preferences: Json) -> None:
        self.db.append(STUDENT_CHANGES, [StudentChange(student, preferences=preferences)])

    def preferences(self, student: str) -> Json | None:
        clause = f"WHERE student IN {SAME_PERSON} AND preferences IS NOT NULL ORDER BY n DESC LIMIT 1"
        return next((change.preferences for change in self.db.select(STUDENT_CHANGES, clause, student)), None)

    def _record(self, change: StudentChange) -> None:
        with self.db.writing():
            self.db.append(STUDENT_CHANGES, [change])
            self.rebuild_roster()

    def rebuild_roster(self) -> None:
        """Work out who is who from the renamings and merges, in an order that every machine shares."""
        enrolled = self.db.select(STUDENTS, "ORDER BY n")
        names = {student.id: student.name for student in enrolled}
        merges = Merges()
        person = merges.person
        for change in self.db.select(STUDENT_CHANGES, "WHERE preferences IS NULL ORDER BY at, id"):
            if change.name:
                names[person(change.student)] = change.name
            if change.merged_into:
                merges.add(change.student, change.merged_into)

        people = {student: name for student, name in names.items() if person(student) == student}
        local = {person(student.id) for student in enrolled if not student.imported}
        namesakes = Counter(name.casefold() for name in people.values())
        local_namesakes = Counter(people[student].casefold() for student in local)

        def shown(student: str) -> str:
            rivals = local_namesakes if student in local else namesakes
            name = people[student]
            return name if rivals[name.casefold()] == 1 else f"{name} #{student[:ID_SHOWN]}"

        with self.db.writing():
            self.db.change("DELETE FROM roster")
            for student in names:
                who = person(student)
                row = (student, who, people[who], shown(who), who not in local)
                self.db.change("INSERT INTO roster VALUES (?, ?, ?, ?, ?)", *row)
            # Examples change hands with a merge, and take a new revision so that running tutors hear of it.
            self.db.change(
                """REPLACE INTO taught (key, text, act, label, question, student, source, prompt)
                SELECT key, text, act, label, question, person, source, prompt
                FROM roster JOIN taught ON student = id WHERE id != person"""
            )
