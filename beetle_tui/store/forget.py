"""The one exception to append-only: erasing a student."""

from beetle_tui.errors import BeetleError
from beetle_tui.store.database import LISTED, Database, listed
from beetle_tui.store.records import id_of
from beetle_tui.store.students import SAME_PERSON

_THEIR_TURNS = f"(SELECT id FROM utterances WHERE student IN {LISTED})"
_ERASURES = (
    # A running tutor sees these rows change, and drops its copies.
    f"REPLACE INTO taught (key) SELECT key FROM taught WHERE student IN {LISTED}",
    f"DELETE FROM withdrawals WHERE id IN (SELECT id FROM annotations WHERE turn IN {_THEIR_TURNS})",
    f"DELETE FROM withdrawals WHERE id IN (SELECT id FROM examples WHERE turn IN {_THEIR_TURNS})",
    *(
        f"DELETE FROM {table} WHERE turn IN {_THEIR_TURNS}"
        for table in ("annotations", "examples", "adaptation", "waiting", "audio", "decisions")
    ),
    f"DELETE FROM presence WHERE id IN (SELECT id FROM sessions WHERE student IN {LISTED})",
    *(f"DELETE FROM {table} WHERE student IN {LISTED}" for table in ("utterances", "sessions", "student_changes")),
    *(f"DELETE FROM {table} WHERE id IN {LISTED}" for table in ("students", "roster")),
)


def forget(db: Database, student: str) -> None:
    """Erase all that they said and all that was learnt from it. A hash of their id stays, to keep imports out."""
    with db.writing():
        ids = db.column(f"SELECT id FROM {SAME_PERSON}", student)
        for each in ids:
            db.change("REPLACE INTO forgotten (id, stage) VALUES (?, 'deleting')", id_of(each))
        for erasure in _ERASURES:
            db.change(erasure, listed(ids))
        # A wizard's own screen may show any student.
        db.change("DELETE FROM presence WHERE role != 'student'")
        db.change("UPDATE forgotten SET stage = 'scrubbing' WHERE stage = 'deleting'")
    scrub(db)


def scrub(db: Database) -> bool:
    """Clear what deleted rows leave in the file's slack and its log. False if nothing was waiting for that."""
    pending = db.column("SELECT id FROM forgotten WHERE stage = 'scrubbing'")
    if not pending:
        return False
    try:
        obstacle = "" if db.compact() else "another program is reading it"
    except BeetleError as error:
        obstacle = error.title.lower()
    if obstacle:
        raise BeetleError(
            f"The student is gone from the record, but traces may be left in the file, because {obstacle}",
            "Run the same command again to finish. It needs free space of twice the database's size.",
            db.path,
        )
    db.change(f"UPDATE forgotten SET stage = 'done' WHERE id IN {LISTED}", listed(pending))
    return True
