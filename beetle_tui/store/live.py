"""What passes between students and wizards as it happens. None of it is part of the record."""

import threading
import time

import msgspec
from msgspec.structs import replace

from beetle_tui.language.meaning import Interpretation
from beetle_tui.store.database import Database
from beetle_tui.store.labels import Labels
from beetle_tui.store.records import Presence, Verdict, Waiting, to_json
from beetle_tui.store.tables import PRESENCE, WAITING

PRESENT_FOR = 6.0
SWEPT_AFTER = 600.0
LEASE = 15.0

_UNANSWERED = """WHERE verdict IS NULL AND EXISTS (
    SELECT 1 FROM utterances u JOIN presence p ON p.id = u.session WHERE u.id = turn AND p.at > ?) ORDER BY at"""


class Live:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._seen = threading.local()

    def changed(self) -> bool:
        """Whether any other connection has committed since this thread last asked."""
        before, self._seen.version = getattr(self._seen, "version", None), self.db.value("PRAGMA data_version")
        return bool(before != self._seen.version)

    def beat(self, presence: Presence) -> None:
        now = time.time()
        with self.db.writing(durable=False):
            self.db.change("DELETE FROM presence WHERE id = ? OR at < ?", presence.id, now - SWEPT_AFTER)
            # A session that has been forgotten while it was open must not write its student's name back.
            if presence.role != "student" or self.db.value("SELECT 1 FROM sessions WHERE id = ?", presence.id):
                self.db.append(PRESENCE, [replace(presence, at=now)])

    def leave(self, presence: str) -> None:
        with self.db.writing(durable=False):
            self.db.change("DELETE FROM presence WHERE id = ?", presence)

    def present(self, role: str, within: float = PRESENT_FOR) -> list[Presence]:
        return self.db.select(PRESENCE, "WHERE role = ? AND at > ? ORDER BY name, id", role, time.time() - within)

    def ask(self, turn: str, suggestion: Interpretation) -> None:
        with self.db.writing(durable=False):
            if not self.db.value("SELECT 1 FROM decisions WHERE turn = ?", turn):
                self.db.append(WAITING, [Waiting(turn, suggestion)])

    def verdict(self, turn: str) -> Verdict | None:
        verdict = self.db.value("SELECT verdict FROM waiting WHERE turn = ?", turn)
        return msgspec.json.decode(verdict, type=Verdict) if verdict else None

    def queue(self) -> list[Waiting]:
        """Turns with no verdict whose student is still there, oldest first."""
        return self.db.select(WAITING, _UNANSWERED, time.time() - PRESENT_FOR)

    def claim(self, wizard: str, turn: str | None = None, seconds: float = LEASE) -> Waiting | None:
        """Lease this turn; without one, renew the wizard's lease or take the oldest that is free."""
        with self.db.writing(durable=False):
            now = time.time()
            free = [each for each in self.queue() if each.wizard == wizard or each.lease <= now]
            wanted = [each for each in free if turn in (None, each.turn)]
            if not wanted:
                return None
            chosen = min(wanted, key=lambda each: each.wizard != wizard)
            self.release(wizard)
            self.db.change(
                "UPDATE waiting SET wizard = ?, lease = ? WHERE turn = ?", wizard, now + seconds, chosen.turn
            )
        return replace(chosen, wizard=wizard, lease=now + seconds)

    def release(self, wizard: str) -> None:
        self.db.change("UPDATE waiting SET wizard = NULL, lease = 0 WHERE wizard = ? AND verdict IS NULL", wizard)

    def answer(self, turn: str, verdict: Verdict) -> bool:
        """Hand over a verdict, and record its label and transcript. False if it came too late."""
        sql = """UPDATE waiting SET verdict = ?, wizard = ?
            WHERE turn = ? AND verdict IS NULL AND (wizard = ? OR lease <= ?)"""
        with self.db.writing():
            if not self.db.change(sql, to_json(verdict), verdict.wizard, turn, verdict.wizard, time.time()):
                return False
            if verdict.transcript:
                Labels(self.db).add([turn], verdict.wizard, verdict.transcript, "transcript")
            if verdict.value:
                Labels(self.db).add([turn], verdict.wizard, verdict.value)
        return True
