"""Sessions, the courses that they used, and where each student left off."""

import time
from functools import lru_cache

import msgspec

from beetle_tui.course.schema import Course
from beetle_tui.store.database import Database
from beetle_tui.store.records import Json, Session, SessionSummary, StoredCourse, id_of, to_json
from beetle_tui.store.students import SAME_PERSON
from beetle_tui.store.tables import COURSES, SESSION_SUMMARIES, SESSIONS

TICK = 1e-6
COURSES_CACHED = 16

_LATEST_STATE = f"""
SELECT at, state_after FROM decisions WHERE n IN (
  SELECT (SELECT n FROM decisions WHERE student = same.id ORDER BY at DESC LIMIT 1) FROM {SAME_PERSON} same)
UNION ALL
SELECT at, state FROM sessions WHERE n IN (
  SELECT (SELECT n FROM sessions WHERE student = same.id ORDER BY at DESC LIMIT 1) FROM {SAME_PERSON} same)
ORDER BY at DESC LIMIT 1"""
_FIRST_AND_LAST_STATES = f"""
SELECT s.state, coalesce(d.state_after, s.state) FROM sessions s LEFT JOIN decisions d ON d.turn = (
  SELECT turn FROM utterances u JOIN decisions ON turn = u.id WHERE u.session = s.id ORDER BY u.n DESC LIMIT 1)
WHERE s.student IN {SAME_PERSON} ORDER BY coalesce(d.at, s.at)"""


def after_latest_state(db: Database, student: str, at: float) -> float:
    """`at`, moved on if the clock has gone back, so that a student always resumes from what they did last."""
    return max(at, float(db.value(_LATEST_STATE, student, student) or 0) + TICK)


class Sessions:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.course = lru_cache(COURSES_CACHED)(self._read_course)

    def start(
        self, student: str, course: Course, settings: Json = "{}", opening: Json = "[]", state: Json = "null"
    ) -> Session:
        content = to_json(course)
        stored = StoredCourse(id_of(content), content)
        with self.db.writing():
            at = after_latest_state(self.db, student, time.time())
            session = Session(student, stored.id, settings, opening, state, at=at)
            self.db.append(COURSES, [stored])
            self.db.append(SESSIONS, [session])
        return session

    def latest_state(self, student: str) -> Json | None:
        return next((state for _, state in self.db.rows(_LATEST_STATE, student, student)), None)

    def first_and_last_states(self, student: str) -> list[tuple[Json, Json]]:
        """Of each of their sessions, in the order that those ended."""
        return self.db.rows(_FIRST_AND_LAST_STATES, student)

    def get(self, id_or_prefix: str) -> Session:
        session = self.db.full_id(SESSIONS, id_or_prefix, "session", "`beetle sessions` lists them.")
        return self.db.select(SESSIONS, "WHERE id = ?", session)[0]

    def _read_course(self, course: str) -> Course:
        return msgspec.json.decode(self.db.select(COURSES, "WHERE id = ?", course)[0].content, type=Course)

    def latest_course(self) -> Course | None:
        course = self.db.value("SELECT course FROM sessions ORDER BY at DESC LIMIT 1")
        return self.course(course) if course else None

    def ids(self, student: str | None = None) -> list[str]:
        """Oldest first."""
        if student is None:
            return self.db.column("SELECT id FROM sessions ORDER BY at")
        return self.db.column(f"SELECT id FROM sessions WHERE student IN {SAME_PERSON} ORDER BY at", student)

    def summaries(self, student: str | None = None, limit: int | None = None) -> list[SessionSummary]:
        """Newest first."""
        newest = self.ids(student)[::-1][:limit]
        return [row for session in newest for row in self.db.select(SESSION_SUMMARIES, "WHERE id = ?", session)]
