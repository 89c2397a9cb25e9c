"""What the record teaches now: examples for the interpreter and the grader, and text for the language model.

The `taught` table is derived from the record. A row takes a new revision whenever it changes, so a running tutor
catches up by asking for what came after the last revision that it saw.
"""

from collections.abc import Iterable
from typing import get_args

from beetle_tui.language.meaning import Label
from beetle_tui.store.database import LISTED, Database, listed
from beetle_tui.store.records import Changes, Example, Sentences, StoredExample, Withdrawal
from beetle_tui.store.tables import EXAMPLES, WITHDRAWALS

GRADES: tuple[str, ...] = get_args(Label)

_COLUMNS = "key, text, act, label, question, student, source, prompt"
IN_FORCE = "id NOT IN (SELECT id FROM withdrawals)"
_TURNS_TO_TEACH = f"""
SELECT id, transcript, question, student_id, prompt, gold,
  (SELECT act FROM examples WHERE turn = turns.id AND {IN_FORCE} ORDER BY at DESC LIMIT 1)
FROM turns WHERE id IN {LISTED} AND NOT superseded AND source != 'bench'"""


def act_and_grade(value: str) -> tuple[str, str]:
    """What a label in Beetle's own scheme says. Talk that is off the subject may be any act but an answer."""
    if value not in GRADES:
        return value, ""
    return "" if value == "non_domain" else "answer", value


def reteach(db: Database, keys: Iterable[str]) -> None:
    """Bring `taught` into line with the record, for these turns and imported examples."""
    wanted = listed(keys)
    now: dict[str, tuple[str, ...]] = {}
    with db.writing():
        for turn, text, question, student, prompt, gold, own in db.rows(_TURNS_TO_TEACH, wanted):
            if gold:
                now[turn] = (turn, text, *act_and_grade(gold), question, student, "labeller", prompt)
            elif own:
                now[turn] = (turn, text, own, "", question, student, "own", prompt)
        imported = f"""SELECT id, text, act, label, question, '', 'imported', '' FROM examples
            WHERE id IN {LISTED} AND turn IS NULL AND {IN_FORCE} ORDER BY n"""
        now |= {row[0]: row for row in db.rows(imported, wanted)}
        held = f"SELECT {_COLUMNS} FROM taught WHERE key IN {LISTED} AND source IS NOT NULL"
        before = {row[0]: row for row in db.rows(held, wanted)}
        db.connection.executemany("REPLACE INTO taught (key) VALUES (?)", [(key,) for key in before if key not in now])
        db.connection.executemany(
            f"REPLACE INTO taught ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [row for key, row in now.items() if before.get(key) != row],
        )


def taught_by(db: Database, ids: list[str]) -> list[str]:
    """The keys in `taught` that these annotations and examples bear on."""
    sql = f"""SELECT turn FROM annotations WHERE id IN {LISTED}
        UNION SELECT coalesce(turn, id) FROM examples WHERE id IN {LISTED}"""
    return db.column(sql, listed(ids), listed(ids))


def withdraw(db: Database, ids: Iterable[str]) -> int:
    """Take back annotations, examples or sentences, and what they taught."""
    ids = list(ids)
    with db.writing():
        withdrawn = db.append(WITHDRAWALS, [Withdrawal(id=each) for each in ids])
        reteach(db, taught_by(db, ids))
    return withdrawn


class Learning:
    def __init__(self, db: Database) -> None:
        self.db = db

    def changes(self, since: int = 0) -> Changes:
        """From 0, every example in force."""
        rows = self.db.rows(f"SELECT {_COLUMNS}, revision FROM taught WHERE revision > ? ORDER BY revision", since)
        kept = [Example(*row[:-1]) for row in rows if row[1] is not None]
        dropped = [row[0] for row in rows if row[1] is None] if since else []
        return Changes(rows[-1][-1] if rows else since, kept, dropped)

    def keep(self, turn: str, act: str) -> None:
        """Learn that this student means this act by these words. It says nothing about their being right."""
        with self.db.writing():
            self.db.append(EXAMPLES, [StoredExample(turn, act=act)])
            reteach(self.db, [turn])

    def drop(self, turns: Iterable[str]) -> None:
        withdraw(self.db, self.db.column(f"SELECT id FROM examples WHERE turn IN {LISTED}", listed(turns)))

    def text_of(self, key: str) -> str | None:
        """An example's words, unless it has been withdrawn or forgotten."""
        text: str | None = self.db.value("SELECT text FROM taught WHERE key = ?", key)
        return text

    def phrases(self, student: str) -> int:
        sql = "SELECT count(DISTINCT lower(text)) FROM taught WHERE student = ? AND source = 'own'"
        return int(self.db.value(sql, student))

    def sentences(self, limit: int = 20_000) -> Sentences:
        """The newest of each kind. A recogniser's own guesses are never among them."""
        typed = """SELECT transcript FROM turns WHERE source = 'typed' AND NOT superseded ORDER BY n DESC LIMIT ?"""
        transcribed = """SELECT transcript FROM turns WHERE source = 'spoken' AND id IN (
            SELECT turn FROM standing WHERE kind = 'transcript'
            UNION SELECT corrects FROM utterances WHERE corrects IS NOT NULL AND source = 'typed')
            ORDER BY n DESC LIMIT ?"""
        imported = f"SELECT text FROM sentences WHERE {IN_FORCE} ORDER BY n DESC LIMIT ?"
        return Sentences(*(self.db.column(sql, limit) for sql in (typed, transcribed, imported)))

    def text_revision(self) -> int:
        """Rises whenever `sentences` may have changed."""
        tables = ("utterances", "annotations", "sentences", "withdrawals", "forgotten")
        return sum(self.db.value(f"SELECT max(n) FROM {table}") or 0 for table in tables)
