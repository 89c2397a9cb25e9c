"""Each utterance's statistics for adapting to a voice. They are derived from the audio, so may be replaced."""

from beetle_tui.store.database import Database
from beetle_tui.store.students import SAME_PERSON

RECENT = 500


class Adaptation:
    def __init__(self, db: Database) -> None:
        self.db = db

    def put(self, turn: str, statistics: bytes, transcript: str = "") -> None:
        """`transcript` is what they were gathered against, if not the words first heard."""
        sql = """REPLACE INTO adaptation (turn, student, at, transcript, statistics)
            SELECT id, student, at, coalesce(nullif(?, ''), text), ? FROM utterances WHERE id = ?"""
        with self.db.writing(durable=False):
            self.db.change(sql, transcript, statistics, turn)

    def drop(self, turn: str) -> None:
        self.db.change("DELETE FROM adaptation WHERE turn = ?", turn)

    def of(self, student: str, limit: int = RECENT) -> list[tuple[str, bytes]]:
        """A student's latest turns and their statistics, oldest first."""
        sql = f"SELECT turn, statistics FROM adaptation WHERE student IN {SAME_PERSON} ORDER BY at DESC LIMIT ?"
        return self.db.rows(sql, student, limit)[::-1]

    def stale(self, student: str) -> list[tuple[str, str]]:
        """The turns corrected since their statistics were gathered, each with its transcript now."""
        sql = f"""SELECT a.turn, t.transcript FROM adaptation a JOIN turns t ON t.id = a.turn
            WHERE a.student IN {SAME_PERSON} AND a.transcript != t.transcript ORDER BY a.at"""
        return self.db.rows(sql, student)
