"""The one exception to append-only: erasing a student."""

from collections.abc import Iterator
from contextlib import contextmanager

from beetle_tui.errors import BeetleError
from beetle_tui.store.database import LISTED, Database, Watch, batches, listed, unwatched
from beetle_tui.store.forks import forks_of
from beetle_tui.store.records import id_of
from beetle_tui.store.slack import clear_slack
from beetle_tui.store.students import SAME_PERSON

# Newest first, since a correction refers to an earlier turn.
_THEIR_TURNS = f"SELECT id FROM utterances WHERE student IN {SAME_PERSON} ORDER BY n DESC"
_OF_TURNS = (
    # A running tutor sees these rows change, and drops its copies.
    f"REPLACE INTO taught (key) SELECT key FROM taught WHERE key IN {LISTED} AND source IS NOT NULL",
    f"DELETE FROM withdrawals WHERE id IN (SELECT id FROM annotations WHERE turn IN {LISTED})",
    f"DELETE FROM withdrawals WHERE id IN (SELECT id FROM examples WHERE turn IN {LISTED})",
    *(
        f"DELETE FROM {table} WHERE turn IN {LISTED}"
        for table in ("annotations", "examples", "adaptation", "waiting", "audio", "decisions")
    ),
    f"DELETE FROM utterances WHERE id IN {LISTED}",
)
_OF_STUDENTS = (
    # A wizard's own screen may show any student.
    f"DELETE FROM presence WHERE role != 'student' OR id IN (SELECT id FROM sessions WHERE student IN {LISTED})",
    *(f"DELETE FROM {table} WHERE student IN {LISTED}" for table in ("sessions", "student_changes")),
    *(f"DELETE FROM {table} WHERE id IN {LISTED}" for table in ("students", "roster")),
)


def forget(db: Database, student: str, watch: Watch = unwatched) -> None:
    """Erase all that they said, and all that was learnt or forked from it. A hash of their id keeps imports out."""
    doomed = [student]
    for each in doomed:
        doomed += [fork for fork in forks_of(db, each) if fork not in doomed]
    for each in reversed(doomed):
        db.write_in_spells(_erasure(db, each, watch))
    scrub(db, watch)


def _erasure(db: Database, student: str, watch: Watch) -> Iterator[None]:
    """Their name goes last, so that the same command can finish an erasure that was cut short."""
    turns = db.column(_THEIR_TURNS, student)
    for batch in batches(watch(turns, "Erasing", len(turns))):
        with _deleting(db, student):
            # They may be in a lesson, and have corrected one of these turns since.
            later = f"""WITH RECURSIVE chain (id) AS (
                SELECT * FROM {LISTED} UNION SELECT u.id FROM utterances u, chain WHERE u.corrects = chain.id)
                SELECT id FROM chain"""
            _erase(db, _OF_TURNS, db.column(later, listed(batch)))
        yield
    with _deleting(db, student) as ids:
        _erase(db, _OF_TURNS, db.column(_THEIR_TURNS, student))
        _erase(db, _OF_STUDENTS, ids)


def _erase(db: Database, statements: tuple[str, ...], ids: list[str]) -> None:
    for statement in statements:
        db.change(statement, listed(ids))


@contextmanager
def _deleting(db: Database, student: str) -> Iterator[list[str]]:
    """Lifts the append-only triggers, within one transaction. Gives all the student's ids."""
    ids = db.column(f"SELECT id FROM {SAME_PERSON}", student)
    for each in ids:
        db.change("REPLACE INTO forgotten (id, stage) VALUES (?, 'deleting')", id_of(each))
    yield ids
    db.change("UPDATE forgotten SET stage = 'scrubbing' WHERE stage = 'deleting'")


def scrub(db: Database, watch: Watch = unwatched) -> bool:
    """Clear what deleted rows leave in the file's slack and its log. False if nothing was waiting for that."""
    # By `n`, which every deletion renews: one that is still going on is not finished by this.
    pending = db.column("SELECT n FROM forgotten WHERE stage = 'scrubbing'")
    if not pending:
        return False
    try:
        clear_slack(db, watch)
    except BeetleError as error:
        raise BeetleError(
            f"The student is gone from the record, but traces may be left in the file, because {error.title.lower()}",
            "Run the same command again to finish.",
            db.path,
        ) from error
    db.change(f"UPDATE forgotten SET stage = 'done' WHERE n IN {LISTED}", listed(pending))
    return True
